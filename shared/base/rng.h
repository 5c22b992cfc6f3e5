/* Seeded random numbers (SplitMix64). Generated levels depend on every bit, so the sequence never changes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* Any value is a good seed. */
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t z = rng->state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

/* From 0 to `bound` - 1. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    return (uint32_t)(((rng_next(rng) >> 32) * bound) >> 32);
}

/* From `low` to `high`, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + (int32_t)rng_below(rng, (uint32_t)(high - low) + 1);
}

static inline bool rng_percent(Rng *rng, uint32_t percent) {
    return rng_below(rng, 100) < percent;
}
