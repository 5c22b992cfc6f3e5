/* Measures the link: round trips, jitter, loss and traffic. */
#pragma once

#include "protocol/link/link.h"
#include "protocol/racing.h"
#include "protocol/seal/envelope.h"

enum { ENET_OVERHEAD = 10, ROUND_TRIPS_KEPT = 8 };

/* Starts as {0}. */
typedef struct {
    uint16_t round_trips_ms[ROUND_TRIPS_KEPT];
    int round_trip_count;
    float ping_ms, jitter_ms, loss;
    int32_t last_clock;
    uint64_t last_snapshot_us; /* 0 between races. */

    uint64_t bytes_received;
    uint64_t period_began_us, received_before, sent_before;
    float bytes_in_per_second, bytes_out_per_second;
} Meter;

/* About how many bytes the link adds to a message. */
static inline size_t link_overhead(const Link *link) {
    return ENET_OVERHEAD + (link->seal ? ENVELOPE_OVERHEAD : 0);
}

void meter_note_echo(Meter *meter, const Echo *echo, uint64_t now_us);
void meter_note_snapshot(Meter *meter, const Snapshot *snapshot, uint64_t now_us);
void meter_advance(Meter *meter, uint64_t bytes_sent, uint64_t now_us);
/* Half the quickest recent round trip: the delay of a packet that met no queue. */
uint64_t meter_one_way_us(const Meter *meter);
