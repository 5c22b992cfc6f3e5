/* The game's numbers: whole ticks, and lengths in sub-units, so that every machine gets the same answer. */
#pragma once

#include <stdint.h>

/* A length in sub-units, or a velocity in sub-units per tick. x grows to the right, y upward. */
typedef int32_t Fixed;

enum {
    TICKS_PER_SECOND = 60,
    UNIT = 360000,
    MILLI = UNIT / 1000,                      /* The finest step that a level file can write. */
    UNIT_PER_SECOND = UNIT / TICKS_PER_SECOND /* As a velocity. */
};

typedef struct {
    Fixed x, y;
} Point;

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return min_i32(max_i32(value, low), high);
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

/* Rounds toward minus infinity, which C's division does not. `divisor` is positive. */
static inline int32_t floor_div(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

/* For drawing only: the simulation never leaves integers. */
static inline float fixed_to_units(Fixed value) {
    return (float)((double)value / UNIT);
}
