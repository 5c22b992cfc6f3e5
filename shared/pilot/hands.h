/* How quick, how exact and how attentive a bot is. */
#pragma once

#include "shared/base/fixed.h"
#include "shared/base/rng.h"

typedef struct {
    int reaction;       /* Ticks from seeing to doing. */
    Fixed aim_spread;   /* Climb: the typical miss in steering. */
    int timing_spread;  /* Run: the typical miss in taking off, in tenths of a tick. */
    uint32_t lapses;    /* In how many jumps of a hundred the miss is far larger. */
    uint32_t alertness; /* In how many of a hundred a jump that is going wrong is noticed. */
    uint32_t greed;     /* How many coins of a hundred seem worth going for. */
    uint32_t daring;    /* In how many chances of a hundred it takes the quick way, or dives. */
} Talent;

typedef struct {
    const Talent *talent;
    Rng rng;
    uint64_t imagined_steps;
} Hands;

/* Bell-shaped around 0, with `spread` as its standard deviation, except in a lapse. */
static inline int32_t hands_miss(Hands *hands, int32_t spread) {
    int32_t miss = 0;
    for (int i = 0; i < 3; i++) miss += rng_between(&hands->rng, -spread, spread);
    return rng_percent(&hands->rng, hands->talent->lapses) ? 3 * miss : miss;
}

static inline uint32_t hands_reaction(Hands *hands) {
    int reaction = hands->talent->reaction;
    return (uint32_t)rng_between(&hands->rng, reaction * 3 / 4, reaction * 3 / 2);
}
