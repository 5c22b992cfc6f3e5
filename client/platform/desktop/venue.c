/* The server's own store, ticker and UDP listener, on a loop that the game turns once a frame. */
#include "client/platform/venue.h"

#include "server/listen/udp.h"
#include "server/services/services.h"
#include "shared/base/memory.h"

enum { REPLAY_LIMIT_MIB = 1024 }; /* As on a server that sets none. */

struct Venue {
    Listener players; /* Those in this game, who never let the ticker sleep. */
    uv_loop_t loop;
    Services services;
    Ticker *ticker;
    bool closing;
};

Venue *venue_open(const char *data, Error *error) {
    Database *database = database_open(data, error);
    if (!database) return NULL;
    Venue *venue = NEW(Venue);
    if (uv_loop_init(&venue->loop) != 0) abort(); /* As when memory runs out. */
    venue->services.loop = &venue->loop;
    venue->services.store = store_create(&venue->loop, database, services_for_store(&venue->services));
    store_limit_replays(venue->services.store, (int64_t)REPLAY_LIMIT_MIB << 20);
    return venue;
}

HubServices venue_services(Venue *venue) {
    return services_for_hub(&venue->services);
}

static bool players_have_left(Listener *players) {
    return ((Venue *)players)->closing;
}

static void leave_open(Listener *players) {
    (void)players;
}

int venue_attach(Venue *venue, Hub *hub, Transport *players) {
    venue->services.hub = hub;
    venue->players =
        (Listener){.transport = players, .sweep = players_have_left, .close = leave_open, .in_memory = true};
    Identity identity = identity_create();
    venue->ticker = ticker_create(&venue->loop, hub, &identity);
    ticker_serve(venue->ticker, &venue->players);
    ticker_wake(venue->ticker);
    Endpoint loopback = {0};
    ip_parse("127.0.0.1", &loopback.ip);
    UdpListener *udp = udp_listen(&venue->loop, venue->ticker, loopback, VENUE_PLAYERS_MAX, &(Error){0});
    return udp ? udp_endpoint(udp).port : 0;
}

void venue_update(Venue *venue, uint64_t now_us) {
    (void)now_us; /* The ticker reads the same clock. */
    uv_run(&venue->loop, UV_RUN_NOWAIT);
}

void venue_close(Venue *venue) {
    venue->closing = true;
    ticker_close(venue->ticker);
    store_stop(venue->services.store);
    uv_run(&venue->loop, UV_RUN_DEFAULT);
    store_destroy(venue->services.store);
    uv_run(&venue->loop, UV_RUN_DEFAULT);
    uv_loop_close(&venue->loop);
    free(venue);
}
