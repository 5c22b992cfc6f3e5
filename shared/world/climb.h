/* The measures of climb, and where a tower's objects are in a given tick: for the step, bots and drawing. */
#pragma once

#include "shared/world/world.h"

enum {
    CLIMB_GRAVITY = 1200,
    CLIMB_BOUNCE = 66000,
    CLIMB_SPRING_LAUNCH = 99000,
    CLIMB_STEERING = 6000, /* For each unit of accel. */
    CLIMB_GROUND = UNIT / 2,
    CLIMB_FATAL_DROP = 15 * UNIT / 2,
    CLIMB_PERFECT_REACH = UNIT / 4,
    CLIMBER_SIZE = 800 * MILLI,
    CASTLE_SIZE = 1700 * MILLI,
    CRUMBLE_TICKS = 48,
};

/* Width and height of each ObjectKind's box. */
extern const Point OBJECT_SIZES[OBJECT_KINDS];

/* The centre's x in `tick`, for any object that has not begun to crumble. */
Fixed climb_object_x(const Object *object, ObjectKind kind, uint32_t tick);

typedef struct {
    Fixed x;
    int landings;           /* Counted only on platforms that crumble. */
    bool crumbling, gone;   /* Never both. */
    uint32_t crumbling_age; /* In ticks. */
} PlatformState;

/* The platform in `tick`, which is the World's or later, if nobody lands on it meanwhile. */
PlatformState climb_platform(const World *world, const Level *level, int platform, uint32_t tick);
