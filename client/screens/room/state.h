/* What the pages of a visit share. They are one screen, since the server decides when the lobby gives way to
 * the race, and the race to its results. */
#pragma once

#include "client/screens/level_picker.h"
#include "client/screens/race_display.h"

/* What shows between races. */
typedef enum { PAGE_LOBBY, PAGE_RESULTS, PAGE_CUP } RoomPage;
typedef enum { DIALOG_NONE, DIALOG_MENU, DIALOG_CHAT, DIALOG_INVITE, DIALOG_REMOVE, DIALOG_LEAVE } RoomDialog;

typedef struct {
    Visit *visit;
    Session *session; /* The first player's, as of this frame; NULL while there is none. */
    bool essential;   /* Failing to get in ends the program. */
    bool password_was_wrong;

    RaceDisplay display, guest_displays[GUESTS_MAX];
    uint64_t results_at_us, chat_at_us;
    int watched_racer;

    RoomPage page;
    RoomDialog dialog;
    LevelPicker picker;
    float settings_height; /* What their rows took in the last frame. */
    Entrant to_remove;
    List roster, standings;
    char chat[CHAT_SIZE];
} RoomScreen;
