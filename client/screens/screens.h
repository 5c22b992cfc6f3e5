/* Every screen that can be opened. Each goes on top of the one that shows, and closes itself. */
#pragma once

#include "client/net/address.h"
#include "client/screens/app.h"
#include "shared/race/stage.h"

enum { PASSWORD_CHARACTERS = 64, PASSWORD_SIZE = 4 * PASSWORD_CHARACTERS + 1 };

/* What "Host a game" asks for. */
typedef struct {
    char name[NAME_SIZE], password[PASSWORD_SIZE];
    bool upnp;
} HostPlan;

/* The title screen, with whatever the command line asks for on top. */
bool first_screens_open(App *app, Error *error);

void settings_screen_open(App *app);
void bindings_screen_open(App *app);
void help_screen_open(App *app);

void join_screen_open(App *app);
void host_screen_open(App *app);
void quick_race_open(App *app);
void hosted_game_open(App *app, const HostPlan *plan);
/* If `essential`, failing to get in ends the program. */
void joined_game_open(App *app, const Address *address, bool essential);

void solo_screen_open(App *app);
/* Takes over the caller's reference to `stage`. */
void time_trial_open(App *app, Stage *stage);
void arcade_screen_open(App *app);

void replays_screen_open(App *app);
bool viewer_open_file(App *app, const char *path, Error *error);
