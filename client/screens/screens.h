/* Every screen that can be opened. Each goes on top of the one that shows, and closes itself. */
#pragma once

#include "client/screens/app.h"

/* The title screen, with whatever the command line asks for on top. */
bool first_screens_open(App *app, Error *error);

/* Joins the server of the command line, or else the one that the game came from, asking a new player's name
 * first if they came by a link. */
void first_visit_open(App *app);
/* If `then_visit`, it calls first_visit_open() once it has its answer. */
void welcome_screen_open(App *app, bool then_visit);
/* Where friends join a split screen. A phone without pads has no use for it. */
void couch_screen_open(App *app);
bool couch_is_offered(const App *app);

void settings_screen_open(App *app);
void bindings_screen_open(App *app);
void reading_screen_open(App *app);
void tilt_screen_open(App *app);
void key_screen_open(App *app);
void help_screen_open(App *app);

void join_screen_open(App *app);
void host_screen_open(App *app);
/* Takes over `visit`. If `essential`, failing to get in ends the program. */
void room_screen_open(App *app, Visit *visit, bool essential);
/* These borrow `session`: the room's screen closes them before its visit lets go of that. */
void rooms_screen_open(App *app, Session *session);
void leaderboard_screen_open(App *app, Session *session);
/* Of one level. Without a session, it ranks the races that are saved on this device. */
void leaderboard_screen_open_level(App *app, Session *session, const char *title, Board board);

void solo_screen_open(App *app);
/* Takes over the caller's reference to `stage`. */
void time_trial_open(App *app, Stage *stage);
/* A time trial on the first of the levels that teach. */
void lessons_open(App *app);
void arcade_screen_open(App *app);

/* In a room, it also brings levels to that room. */
void levels_screen_open(App *app);
void new_level_screen_open(App *app);
/* A level, a Tiled map, a replay or a skin. Anything else gets a warning. */
void dropped_file_open(App *app, const char *path);

void replays_screen_open(App *app);
bool viewer_open_file(App *app, const char *path, Error *error);
