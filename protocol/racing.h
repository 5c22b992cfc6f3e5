/* The messages of a running race. All are unreliable, and each makes sense without those before it. */
#pragma once

#include "protocol/snapshot.h"

enum {
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    INPUT_BATCH_MAX = 2048,
    INPUT_HASH_MASK = 0xFFF,
    NO_SEAT = 255,
};

/* Consecutive inputs from a tape. */
typedef struct {
    uint32_t first_tick, count;
    uint8_t packed[INPUT_BATCH_MAX];
} InputSpan;

/* As many of the inputs from `first_tick` to `last_tick` as fit the smallest packet that ENet allows. */
void input_span_fill(InputSpan *span, const Buffer *tape, uint32_t first_tick, uint32_t last_tick);
/* Appends those that continue the tape, up to `last_tick`. */
void input_span_apply(const InputSpan *span, Buffer *tape, uint32_t last_tick);

typedef struct {
    uint16_t race_number;
    uint8_t epoch; /* Its lowest bits. */
    uint16_t hash; /* world_hash() & INPUT_HASH_MASK, after the last input. */
    InputSpan inputs;
} InputBatch;

typedef struct {
    uint16_t race_number;
    uint32_t epoch;
    uint32_t corrections; /* So far in this race. */
    Bytes world;          /* world_serialize(). */
} Correction;

/* Applied inputs of the racer whom a client watches. */
typedef struct {
    uint16_t race_number;
    uint8_t seat;
    InputSpan inputs;
} Feed;

/* What a client wants the server to know, repeated until it is echoed. */
typedef struct {
    uint16_t stamp;       /* The client's milliseconds. */
    uint16_t race_number; /* The room's, as far as the client knows. The rest is about that race. */
    bool holds_level;
    bool ready; /* For the race after it. */
    uint8_t watched_seat;
    uint32_t watched_ticks; /* How many of that seat's inputs the client has. */
    uint32_t pages;         /* How many of the mail it has, with none missing. */
} Pulse;

typedef struct {
    uint16_t stamp;
    uint8_t held_ms;       /* An echo waits for the next snapshot, to share its datagram. */
    uint32_t last_request; /* The number of the last that the server has read. */
} Echo;

/* Each takes its own struct. */
WireFields input_batch_serialize, correction_serialize, feed_serialize, pulse_serialize, echo_serialize;
