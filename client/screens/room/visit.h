/* A stay on one server, from connecting to leaving, and the pages that show it. It is one screen, since the
 * server decides when the lobby gives way to the race, and the race to its results. */
#pragma once

#include "client/online/server_link.h"
#include "client/platform/desktop/child_server.h"
#include "client/play/race_log.h"
#include "client/screens/level_picker.h"
#include "client/screens/race_display.h"
#include "client/screens/screens.h"

/* What shows between races. */
typedef enum { PAGE_LOBBY, PAGE_RESULTS, PAGE_CUP } RoomPage;
typedef enum { DIALOG_NONE, DIALOG_MENU, DIALOG_CHAT, DIALOG_INVITE, DIALOG_REMOVE, DIALOG_LEAVE } RoomDialog;

/* The host's changes, shown at once and sent when they have rested. */
typedef struct {
    RoomSettings settings;
    uint64_t changed_at_us;
    bool unsent;
    LevelPicker picker;
} SettingsDraft;

typedef struct {
    Address address;
    char password[PASSWORD_SIZE];
    bool essential; /* Failing to get in ends the program. */

    Hosting *child; /* NULL on someone else's server. */
    const HostingStatus *child_status;
    bool hosting; /* The child is for friends too, not just for a quick race. */
    bool upnp;

    ServerLink *link;
    Session *session; /* The link's, once it has one. */
    SessionState state;
    bool ever_joined;
    char room[NAME_SIZE];
    Error problem; /* Why the stay has ended; empty until it has. */
    bool wants_password, password_was_wrong;

    RaceLog log;
    RaceDisplay display;
    uint64_t results_at_us, chat_at_us;
    int member_count, watched_racer;

    RoomPage page;
    RoomDialog dialog;
    SettingsDraft draft;
    Entrant to_remove;
    Address invitation;
    List roster, standings;
    char chat[CHAT_SIZE];
} Visit;

/* Also for trying again. */
void visit_connect(App *app, Visit *visit);
/* Takes what the session has learnt: reports it to scripts, keeps replays, and turns the page. */
void visit_take_news(App *app, Visit *visit);
void visit_toggle_ready(Visit *visit);
/* Whether the running race is what the player should be looking at. */
bool visit_is_in_race(const Visit *visit);
bool visit_is_self(const Visit *visit, const Entrant *entrant);

void doorway_show(App *app, Visit *visit);
void lobby_show(App *app, Visit *visit);
void race_show(App *app, Visit *visit);
void results_show(App *app, Visit *visit);
void cup_show(App *app, Visit *visit);

void room_settings_show(App *app, Visit *visit, Rect space);
/* Sends the host's changes, once they have rested or if `now`. */
void room_settings_send(Visit *visit, uint64_t now_us, bool now);
/* The latest lines, upward from the foot of `space`. */
void chat_draw(App *app, const Session *session, Rect space, bool over_scenery);
/* True when the player presses Enter in it, whether or not there was anything to send. */
bool chat_field_show(App *app, Visit *visit, Rect box);
/* The dialogs of the pages between races. */
void room_dialog_show(App *app, Visit *visit);
/* The large button that readies the player up, with `label` until they have. */
void ready_button_show(App *app, Visit *visit, Rect box, const char *label);

/* These borrow `session`: the visit closes them before it lets go of that. */
void rooms_screen_open(App *app, Session *session);
void leaderboard_screen_open(App *app, Session *session);
