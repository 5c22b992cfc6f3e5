/* The measures of run: for the step, bots and drawing. */
#pragma once

#include "shared/world/world.h"

enum {
    RUN_GRAVITY = 2000,
    RUN_PUSH = 200, /* For each unit of accel. */
    RUN_JUMP_SPEED = 42000,
    RUN_BOOST_STEPS = 9,
    RUN_SPEED_CAP = 24000,
    RUN_LEDGE_GRACE_SPEED = -12000, /* Falling no faster than this, a runner can still jump. */
    RUN_FATAL_DEPTH = -2 * UNIT,
    SPIKE_HEIGHT = UNIT / 2,
};
