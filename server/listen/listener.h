/* The server's UDP port and its tick: ENet on the libuv loop, driving a Hub. Sleeps while nobody is
 * connected. */
#pragma once

#include <uv.h>

#include "server/hub/hub.h"

enum { LISTENER_PLAYERS_MAX = 4000, LATENESS_BUCKETS = 10 };

/* The upper bounds of all buckets but the last, which has none. */
extern const uint32_t LATENESS_BOUNDS_US[LATENESS_BUCKETS - 1];

typedef struct {
    uint64_t ticks;
    uint64_t ticks_by_lateness[LATENESS_BUCKETS]; /* How long after its time each began; not cumulative. */
    uint64_t lateness_sum_us;
    uint64_t packets_in, packets_out, bytes_in, bytes_out; /* UDP datagrams and their payload. */
    uint64_t socket_errors;
    uint64_t kernel_drops; /* Datagrams lost to a full receive buffer, where the system tells. */
    uint64_t status_replies;
} ListenerCounters;

typedef struct Listener Listener;

/* Borrows `hub` until closed. `max_players` sizes the ENet host for good. Port 0 picks one. NULL if it cannot
 * bind. */
Listener *listener_open(uv_loop_t *loop, Hub *hub, Endpoint bind_to, int max_players, Error *error);
Endpoint listener_endpoint(const Listener *listener);
ListenerCounters listener_counters(const Listener *listener);
/* False, with advice to log, if the system gave a receive buffer too small for `max_players`. */
bool listener_check_buffer(const Listener *listener, Error *advice);
/* Call after hub_stop(). Goes on for at most half a second so that goodbyes arrive, then frees itself on the
 * loop. */
void listener_close(Listener *listener);
