/* A vote among three random levels. They are named by seed, so each game can draw them for itself. */
#pragma once

#include "server/hub/state.h"

/* Draws new ones if the last are raced, or no longer suit the room. */
void vote_show_ballot(Hub *hub, Room *room, LevelOrigin ballot[static BALLOT_SIZE]);
/* `choice` is untrusted: from 1, or 0 to abstain. */
void vote_cast(Player *player, unsigned choice);
/* The one with the most votes; chance settles a tie. */
LevelOrigin vote_decide(Hub *hub, Room *room);
/* Forgets the ballot and the votes. */
void vote_close(Room *room);
