/* The way to a race: waiting for players to be ready, then for them to hold the level, then GO. */
#pragma once

#include "server/hub/state.h"

/* Each moves the room on to its next phase when it is time. */
void start_wait_in_lobby(Hub *hub, Room *room);
void start_wait_for_loading(Hub *hub, Room *room);
/* At the end of the countdown. */
void start_racing(Hub *hub, Room *room);
