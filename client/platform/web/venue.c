/* In a browser the game's own hub has no port and keeps no records. It only needs its ticks. */
#include "client/platform/venue.h"

#include "shared/base/memory.h"
#include "shared/os/process.h"

enum { CATCH_UP_TICKS_MAX = TICKS_PER_SECOND };

struct Venue {
    Hub *hub;
    Transport *players;
    uint64_t tick; /* The last that ran, of those since the clock's start. */
};

Venue *venue_open(const char *data, Error *error) {
    (void)data;
    (void)error;
    return NEW(Venue);
}

HubServices venue_services(Venue *venue) {
    (void)venue;
    return (HubServices){0};
}

int venue_attach(Venue *venue, Hub *hub, Transport *players) {
    *venue = (Venue){.hub = hub, .players = players};
    return 0;
}

void venue_update(Venue *venue, uint64_t now_us) {
    hub_set_time(venue->hub, (HubTime){now_us / 1000, process_unix_time()});
    hub_receive(venue->hub, venue->players);
    uint64_t due = now_us * TICKS_PER_SECOND / 1000000;
    /* After a long stall the race clock slips, as a server's does. */
    if (due > venue->tick + CATCH_UP_TICKS_MAX) venue->tick = due - CATCH_UP_TICKS_MAX;
    for (; venue->tick < due; venue->tick++) hub_tick(venue->hub);
    transport_flush(venue->players);
}

void venue_close(Venue *venue) {
    free(venue);
}
