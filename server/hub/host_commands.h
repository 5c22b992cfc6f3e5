/* The host's say in when a room races: hold, start now and abort. In a listed room, where the host may be any
 * stranger, none of them can keep the others from racing for long. */
#pragma once

#include "server/hub/state.h"

void host_hold(Hub *hub, const Player *host, bool held);
/* With everyone who is not away, ready or not. */
void host_start_now(Hub *hub, Player *host);
/* Ends the race with no results, so that it counts for nothing. */
void host_abort(Hub *hub, const Player *host);

/* At each update in the lobby. Ends a hold that has run out, or that no host could end. */
void host_watch_hold(Hub *hub, Room *room);
