/* What the hub inside the game needs from outside: its tick, somewhere to keep records, and a port on
 * loopback for scripts and bots. A platform may lack the last two. */
#pragma once

#include "server/hub/hub.h"

enum { VENUE_PLAYERS_MAX = 256 };

typedef struct Venue Venue;

/* Keeps records in the folder `data`, as a server does. NULL on failure. */
Venue *venue_open(const char *data, Error *error);
/* For hub_create(). */
HubServices venue_services(Venue *venue);
/* Borrows both until closed. Returns the port, or 0 if there is none. */
int venue_attach(Venue *venue, Hub *hub, Transport *players);
/* Every frame: hands the hub what has come, runs the ticks that are due, and flushes. Never waits. */
void venue_update(Venue *venue, uint64_t now_us);
/* Call after hub_stop(). Waits until every race is saved. */
void venue_close(Venue *venue);
