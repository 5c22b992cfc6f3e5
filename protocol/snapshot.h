/* Where a race's racers are. Each snapshot makes sense without those before it. */
#pragma once

#include "shared/race/standings.h"
#include "shared/world/party.h"

enum {
    TICKS_PER_SNAPSHOT = 3,
    SNAPSHOTS_PER_ROTA = 8, /* A distant racer is in one of so many. */
    TICK_BITS = 20,
    POSITION_GRAIN = UNIT / 64,
    DISTANT_POSITION_GRAIN = UNIT,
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

typedef struct {
    uint32_t tick; /* Of the racer's World, so also the acknowledgement of their inputs. */
    Point at;      /* To POSITION_GRAIN, or DISTANT_POSITION_GRAIN. */
    Pose pose;
    Fixed furthest;             /* Sent only for a distant racer, to POSITION_GRAIN. */
    bool facing_right, rushing; /* These and the rest only for a near one. */
    bool odd_life;              /* Flips with each respawn, across which nothing is interpolated. */
    Aura aura;
} Sighting;

Sighting sighting_of(const World *world);

typedef uint64_t SeatSet; /* A bit for each. */
_Static_assert(RACERS_MAX <= 64, "every seat needs a bit");

static inline bool seat_set_has(SeatSet set, int seat) {
    return set >> seat & 1;
}

typedef struct {
    uint16_t race_number;
    Phase phase;
    int32_t clock; /* Ticks since GO; negative in the countdown. */
    int racer_count;
    SeatSet distant;             /* Those whom its reader cannot see; nobody in protocol 1. */
    unsigned turn;               /* In the rota, if some are distant. */
    Sighting racers[RACERS_MAX]; /* By seat. */
} Snapshot;

static inline bool snapshot_shows(const Snapshot *snapshot, int seat) {
    return !seat_set_has(snapshot->distant, seat) || (unsigned)seat % SNAPSHOTS_PER_ROTA == snapshot->turn;
}

WireFields snapshot_serialize;
