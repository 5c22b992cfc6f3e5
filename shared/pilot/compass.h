/* What the solver needs to know of each mode: how far a World is from the finish, and which Worlds are alike.
 */
#pragma once

#include "shared/pilot/ledges.h"

typedef struct {
    const Level *level;   /* Borrowed. */
    const Ledges *ledges; /* Likewise; run only. */
} Compass;

/* From the coarsest, which is quick, to the finest, which misses least. */
enum { GRAIN_COUNT = 3 };

/* For how many ticks an input is held, at least. */
int compass_stride(const Compass *compass, int grain);
/* Equal for Worlds that are not worth telling apart. Never 0. */
uint32_t compass_likeness(const Compass *compass, const World *world, int grain);
/* The ledge that a runner last stood on, given the one before. It starts as LEDGE_NONE. */
int compass_foothold(const Compass *compass, const World *world, int before);
/* About how many ticks are left. */
uint32_t compass_estimate(const Compass *compass, const World *world, int foothold);
