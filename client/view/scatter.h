/* Randomness for decoration that must stay put: the same cell always gets the same numbers. */
#pragma once

#include "shared/base/rng.h"

/* `layer` keeps different kinds of decoration from lining up. */
static inline Rng scatter_at(int column, int row, int layer) {
    Rng rng = {(uint64_t)(uint32_t)column << 32 ^ (uint64_t)(uint32_t)row << 8 ^ (uint64_t)layer};
    return (Rng){rng_next(&rng)};
}

static inline float scatter_between(Rng *rng, float low, float high) {
    return low + (high - low) * (float)rng_below(rng, 4096) / 4096;
}
