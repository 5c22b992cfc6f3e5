/* The evening's tally: points and wins by key, and the teams' points, for as long as the room is open. */
#pragma once

#include "server/hub/state.h"

/* Each of these three sends the new tally to the members. */
void tally_add_race(Room *room, const Results *results);
void tally_clear(Room *room);
void tally_forget_teams(Room *room);

/* To one who has just entered. */
void tally_post(Player *player);
/* The holder of `key` as they last raced here, or NULL. */
const Entrant *tally_recall(const Room *room, const PlayerKey *key);
