/* Snapshots for a room. Each player hears at every turn of the rivals near them, and of the rest in a rota.
 *
 * Racers who are next to each other in the order form a pack, and a pack shares one snapshot. */
#pragma once

#include "server/hub/state.h"

void sight_send_snapshots(Hub *hub, const Room *room);
