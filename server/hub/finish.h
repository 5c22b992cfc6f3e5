/* The end of a race: its results, its replay, and the cup. */
#pragma once

#include "server/hub/state.h"

/* Ends the room's race now, with results if it had begun. */
void finish_race(Hub *hub, Room *room);
/* Ends it as if it had never begun. */
void finish_without_results(Hub *hub, Room *room);
