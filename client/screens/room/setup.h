/* The host's screen for the evening: where the levels come from, cups, teams, time attack and bots. */
#pragma once

#include "client/screens/app.h"

/* Borrows `visit`, and changes its draft. */
void setup_screen_open(App *app, Visit *visit);

/* Its words, which the lobby repeats. */
typedef struct {
    char text[NAME_SIZE + 64];
} SetupText;

SetupText setup_series_text(int cup_races);
SetupText setup_teams_text(int teams);
/* "2. Run: Random, Short". */
SetupText setup_entry_text(const LevelOrigin *level, int index);
const char *setup_skill_title(Skill skill);
bool setup_modes_alternate(const RoomSettings *settings);
