/* The server's tick: sixty times a second it drains every listener into the hub, steps the hub, and flushes.
 * It sleeps while nobody is connected. */
#pragma once

#include <uv.h>

#include "protocol/identity.h"
#include "server/hub/hub.h"

enum { LATENESS_BUCKETS = 10 };

/* The upper bounds of all buckets but the last, which has none. */
extern const uint32_t LATENESS_BOUNDS_US[LATENESS_BUCKETS - 1];

typedef struct {
    uint64_t count;
    uint64_t by_lateness[LATENESS_BUCKETS]; /* How long after its time each began; not cumulative. */
    uint64_t lateness_sum_us;
} TickCounters;

/* A way in for players: the first field of each sort's own struct. */
typedef struct Listener Listener;

struct Listener {
    Transport *transport;
    /* Tidies up, four times a second. True if no link is in use; it must then call ticker_wake() as soon as
     * someone calls. */
    bool (*sweep)(Listener *listener);
    /* Frees it and its transport, now or later on the loop. */
    void (*close)(Listener *listener);
    bool in_memory;    /* Its links come sealed, since nobody can listen in. */
    Transport *sealer; /* This and the next are the ticker's. */
    Listener *next;
};

typedef struct Ticker Ticker;

/* Borrows `hub` until closed. Links are sealed with a copy of `identity`. */
Ticker *ticker_create(uv_loop_t *loop, Hub *hub, const Identity *identity);
/* Takes over `listener`. */
void ticker_serve(Ticker *ticker, Listener *listener);
/* Does nothing while it ticks. */
void ticker_wake(Ticker *ticker);
/* NULL once it is closing. */
const Hub *ticker_hub(const Ticker *ticker);
TickCounters ticker_counters(const Ticker *ticker);
/* Call after hub_stop(). Goes on for at most half a second so that goodbyes arrive, then frees itself and its
 * listeners on the loop. */
void ticker_close(Ticker *ticker);
