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
    PIECE_HEIGHT = UNIT / 2, /* Of springs and boost strips. */
    RUN_SPRING_LAUNCH = 80000,
    RUN_SURGE_PUSH = 600, /* For each unit of accel, on top of RUN_PUSH. */
    SURGE_STEPS = 60,
    RUN_DASH_SPEED = 45000,
    DASH_STEPS = 12,
};

/* Too far from any floor to take off. */
static inline bool run_is_in_the_air(const World *world) {
    return world->state == STATE_JUMP ? !world->run.grounded : world->velocity.y < RUN_LEDGE_GRACE_SPEED;
}

/* Where there is a wall to jump off: 1 to the right, -1 to the left, or 0. */
int run_wall_side(const World *world, const Course *course);
