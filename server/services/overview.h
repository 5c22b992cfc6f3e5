/* A copy of the server's state at one moment, for the console and the web. It borrows nothing, so it can
 * cross to another thread. */
#pragma once

#include "server/listen/udp.h"
#include "server/store/store.h"

typedef struct {
    int number;
    char name[NAME_SIZE]; /* Empty for a private room, whose code is never copied. */
    Phase phase;
    Mode mode;
    Rules rules;
    LevelTitle level;
    uint32_t clock; /* Ticks since GO, while racing. */
    int players, capacity, bots, cup_races;
} RoomOverview;

typedef struct {
    uint64_t id;
    Entrant entrant;
    Endpoint from;
    int room_number;
    bool racing;
} PlayerOverview;

typedef struct {
    ServerStatus status;
    Endpoint endpoint;
    uint64_t uptime_seconds, log_lines_dropped;
    bool draining;
    HubCounters hub;
    TickCounters ticks;
    UdpCounters network;
    StoreCounters store;
    RoomOverview *rooms;
    PlayerOverview *players;
    int room_count, player_count;
} Overview;

/* Fills all but the uptime, the dropped lines and `draining`. */
Overview overview_take(const Hub *hub, const Ticker *ticker, const UdpListener *udp, const Store *store);
/* Leaves it as {0}. */
void overview_free(Overview *overview);

static inline bool room_is_listed(const RoomOverview *room) {
    return room->name[0] != '\0';
}
