/* What a room races next: the last level again, the winner of a vote, the playlist's turn, or what its
 * settings say. */
#pragma once

#include "server/hub/state.h"

/* The caller holds the reference. */
Stage *agenda_make_stage(Hub *hub, Room *room);
/* After a race with results. One without comes up again. */
void agenda_move_on(Room *room);
Agenda agenda_describe(Hub *hub, Room *room);

/* The level is raced again if the host asks for it, or most of the people here. */
void agenda_wish_again(Player *player, bool again);
void agenda_forget_wishes(Room *room);
/* How many races of the running cup have been run. */
int agenda_cup_races_run(const Room *room);
