/* A room's cycle: lobby, loading, countdown, race, results, and again. */
#pragma once

#include "server/hub/state.h"

/* Once for each snapshot: moves the room on and sends what is due. It may close the room. */
void cycle_update(Hub *hub, Room *room);
