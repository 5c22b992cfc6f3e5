/* Counts the work of simulating, so that a file from anyone takes bounded time. A step costs about the same
 * everywhere, except in a tower, where it also looks at each object near the climber's height. */
#pragma once

#include "shared/world/world.h"

enum {
    LOOKS_PER_STEP = 16,     /* As many cost about as much as the step itself. */
    LOOKS_SPARE = 400000000, /* Beyond those: about a second's worth. */
};

/* Starts as {0}. */
typedef struct {
    uint64_t steps, looks;
} Effort;

/* Counts one step of `world`. */
void effort_count(Effort *effort, const World *world, const Level *level);

/* All of it, as so many plain steps. */
static inline uint64_t effort_in_steps(const Effort *effort) {
    return effort->steps + effort->looks / LOOKS_PER_STEP;
}

static inline bool effort_is_excessive(const Effort *effort) {
    return effort->looks > LOOKS_SPARE + LOOKS_PER_STEP * effort->steps;
}

/* The most objects that any one step on the level looks at, near enough. */
uint32_t effort_worst_looks(const Level *level);
