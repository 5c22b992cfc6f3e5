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
    CLIMB_DIVE_SPEED = 90000,
    CLIMB_STOMP_LAUNCH = 84000,
    CLIMB_STREAK_LAUNCH = 90000,
    STREAK_LANDINGS = 3,
    STOMP_HEIGHT = UNIT, /* From the squirrel's centre to the climber's. */
    STOMP_REACH = 1200 * MILLI,
    BLINK_TICKS = 60, /* Of each beat. */
};

/* Width and height of each ObjectKind's box. */
extern const Point OBJECT_SIZES[OBJECT_KINDS];

/* Strictly: touching is not overlapping. */
static inline bool climb_within(Fixed a, Fixed b, Fixed reach) {
    return a - b < reach && b - a < reach;
}

static inline void climb_launch(World *world, Fixed speed) {
    world->velocity.y = speed;
    world->state = STATE_JUMP;
    world->state_tick = world->tick;
}

/* For a platform that blinks, the ticks since it last vanished. It is back from BLINK_TICKS on. */
static inline uint32_t climb_blink_age(const Object *platform, uint32_t tick) {
    return (tick + (uint32_t)(BLINK_BEATS + 1 - platform->blinks) * BLINK_TICKS) %
           (BLINK_BEATS * BLINK_TICKS);
}

/* The centre's x in `tick`, for any object that has not begun to crumble. */
Fixed climb_object_x(const Object *object, ObjectKind kind, uint32_t tick);

typedef struct {
    Fixed x;
    int landings;           /* Counted only on platforms that crumble. */
    bool crumbling, gone;   /* Never both. One that blinks is gone for a while. */
    uint32_t crumbling_age; /* In ticks. */
} PlatformState;

/* The platform in `tick`, which is the World's or later, if nobody lands on it meanwhile. */
PlatformState climb_platform(const World *world, const Level *level, int platform, uint32_t tick);
