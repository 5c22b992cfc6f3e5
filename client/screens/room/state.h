/* What the pages of a visit share. They are one screen, since the server decides when the lobby gives way to
 * the race, and the race to its results. */
#pragma once

#include "client/screens/level_picker.h"
#include "client/screens/race_display.h"

/* What shows between races. */
typedef enum { PAGE_LOBBY, PAGE_RESULTS, PAGE_STORY, PAGE_CUP, PAGE_TALLY, PAGE_COUNT } RoomPage;
typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_CHAT,
    DIALOG_INVITE,
    DIALOG_MEMBER,
    DIALOG_REMOVE,
    DIALOG_VOTE,
    DIALOG_CLEAR_TALLY,
    DIALOG_LEAVE,
    DIALOG_COUNT,
} RoomDialog;

typedef struct {
    Visit *visit;
    Session *session; /* The first player's, as of this frame; NULL while there is none. */
    bool essential;   /* Failing to get in ends the program. */
    bool password_was_wrong;

    RaceDisplay display, guest_displays[GUESTS_MAX];
    uint64_t results_at_us;
    int watched_racer;

    RoomPage page;
    RoomDialog dialog;
    LevelPicker picker;
    float next_race_height; /* What its card took in the last frame. */
    Stage *candidates[BALLOT_SIZE];
    int roster_page;
    Entrant chosen; /* The member whom a dialog is about. */
    List standings;
    char chat[CHAT_SIZE];
    bool chat_beside_race; /* It was opened from a keyboard, and so needs only a field. */
} RoomScreen;

/* A quick race is inside the game, where there is nobody to invite or talk to. */
static inline bool room_is_shared(const RoomScreen *screen) {
    return screen->visit->kind != VISIT_QUICK;
}

/* Whether the server has what protocol/evening.h describes. */
static inline bool room_has_evenings(const RoomScreen *screen) {
    return session_protocol(screen->session) >= PROTOCOL_2;
}

/* For the requests of an evening that need no more than this. Those who share a screen wish as one. */
static inline void room_ask(const RoomScreen *screen, RequestKind kind, int value) {
    Request request = {
        .kind = (uint8_t)kind, .race_number = session_race_number(screen->session), .value = (uint8_t)value};
    int askers = kind == REQUEST_VOTE || kind == REQUEST_AGAIN ? screen->visit->visitor_count : 1;
    for (int i = 0; i < askers; i++) session_request(screen->visit->visitors[i].session, &request);
}
