/* The messages of a running race. All are unreliable, and each makes sense without those before it. */
#pragma once

#include "shared/race/standings.h"
#include "shared/world/party.h"

enum {
    TICKS_PER_SNAPSHOT = 3,
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    INPUT_BATCH_MAX = 2048,
    INPUT_HASH_MASK = 0xFFF,
    POSITION_GRAIN = UNIT / 64, /* Of positions in a snapshot. */
    NO_SEAT = 255,
};

typedef enum { PHASE_LOBBY, PHASE_LOADING, PHASE_COUNTDOWN, PHASE_RACING, PHASE_RESULTS, PHASE_COUNT } Phase;
extern const char *const PHASE_NAMES[]; /* NULL-ended. */

typedef enum {
    POSE_IDLE,
    POSE_WALK,
    POSE_RISE,
    POSE_FALL,
    POSE_HIT,
    POSE_DEAD,
    POSE_FINISHED,
    POSE_GONE, /* Quit, or sat the race out. */
} Pose;

Pose pose_of(const World *world);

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
    uint32_t tick; /* Of the racer's World, so also the acknowledgement of their inputs. */
    Point at;      /* To POSITION_GRAIN. */
    Pose pose;
    bool facing_right, rushing;
    bool odd_life; /* Flips with each respawn, across which nothing is interpolated. */
    Aura aura;
} Sighting;

Sighting sighting_of(const World *world);

typedef struct {
    uint16_t race_number;
    Phase phase;
    int32_t clock; /* Ticks since GO; negative in the countdown. */
    int racer_count;
    Sighting racers[RACERS_MAX]; /* By seat. */
} Snapshot;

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
WireFields input_batch_serialize, snapshot_serialize, correction_serialize, feed_serialize, pulse_serialize,
    echo_serialize;
