#include "shared/pilot/compass.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/pilot/climber.h"
#include "shared/world/climb.h"
#include "shared/world/run.h"

enum { MOVERS_PERIOD = 1440 /* Ticks, after which platforms and squirrels are all back in place. */ };

typedef struct {
    int stride;
    Point place, speed; /* The steps in which each is told apart. */
    uint32_t phase;     /* Climb: the same for time, in the movers' period. */
} Grain;

static const Grain GRAINS[MODE_COUNT][GRAIN_COUNT] = {
    [MODE_CLIMB] = {{6, {UNIT / 2, UNIT / 2}, {UNIT, 14400}, MOVERS_PERIOD},
                    {3, {UNIT / 3, UNIT / 4}, {UNIT, 7200}, MOVERS_PERIOD / 4},
                    {2, {UNIT / 6, UNIT / 8}, {UNIT, 4800}, 30}},
    [MODE_RUN] = {{4, {UNIT / 3, UNIT / 3}, {12000, 16000}, 0},
                  {2, {UNIT / 8, UNIT / 6}, {6000, 8000}, 0},
                  {1, {UNIT / 24, UNIT / 16}, {2500, 4000}, 0}},
};

int compass_stride(const Compass *compass, int grain) {
    return GRAINS[compass->level->mode][grain].stride;
}

/* The highest row that the runner's feet can get to in this jump. A hair's breadth can decide it. */
static int32_t highest_row(const World *world) {
    int64_t speed = max_i32(world->velocity.y, 0);
    int boosts = world->run.boosting ? RUN_BOOST_STEPS - 1 - world->run.boost_steps : 0;
    Fixed rise =
        boosts * (RUN_JUMP_SPEED - RUN_GRAVITY) + (Fixed)(speed * (speed - RUN_GRAVITY) / (2 * RUN_GRAVITY));
    return floor_div(world->at.y + rise, UNIT);
}

static int32_t state_of_moves(const Level *level, const World *world) {
    if (level->mode == MODE_CLIMB)
        return world->climb.diving + 2 * world->climb.streak +
               8 * (int32_t)(world->tick / BLINK_TICKS % BLINK_BEATS);
    const RunState *run = &world->run;
    return run->jump_held + 2 * run->dash_spent + 4 * (run->kick_steps > 0) +
           8 * ((run->dash_steps + 3) / 4) + 32 * (run->surge / 20);
}

uint32_t compass_likeness(const Compass *compass, const World *world, int grain) {
    const Grain *steps = &GRAINS[compass->level->mode][grain];
    int32_t traits[7] = {floor_div(world->at.x, steps->place.x), floor_div(world->at.y, steps->place.y),
                         world->velocity.x / steps->speed.x, floor_div(world->velocity.y, steps->speed.y)};
    if (compass->level->mode == MODE_CLIMB) {
        traits[4] = (int32_t)(world->tick % MOVERS_PERIOD / steps->phase);
        traits[5] = grain > 0 ? world->climb.peak / (4 * UNIT) : 0;
        traits[6] = grain > 0 ? climber_apex(world) / steps->place.y : 0;
    } else {
        traits[4] = world->state == STATE_JUMP;
        traits[5] = world->run.boosting + 2 * world->run.grounded;
        traits[6] = highest_row(world);
    }
    if (rules_have_moves(compass->level)) traits[5] += (1 << 16) * state_of_moves(compass->level, world);
    uint64_t hash = (uint64_t)grain << 32;
    for (size_t i = 0; i < COUNT_OF(traits); i++) {
        hash = (hash + (uint32_t)traits[i] + 1) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return max_u32((uint32_t)hash, 1);
}

int compass_foothold(const Compass *compass, const World *world, int before) {
    int ledge = compass->level->mode == MODE_RUN ? ledges_underfoot(compass->ledges, world) : LEDGE_NONE;
    return ledge == LEDGE_NONE ? before : ledge;
}

static int32_t climb_estimate(const Level *level, const World *world) {
    Point castle = level->tower.castle;
    Fixed short_by = castle.y - climber_apex(world), per_tick = ACCEL_MAX * CLIMB_STEERING;
    if (short_by <= 0) return (abs(castle.x - world->at.x) + abs(castle.y - world->at.y)) / per_tick;
    return TICKS_PER_SECOND + short_by / CLIMB_PACE + max_i32(world->velocity.y, 0) / CLIMB_GRAVITY;
}

uint32_t compass_estimate(const Compass *compass, const World *world, int foothold) {
    const Level *level = compass->level;
    if (level->mode == MODE_CLIMB) return (uint32_t)climb_estimate(level, world);
    int32_t cost = ledges_cost_from(compass->ledges, foothold, world);
    /* Where the map knows no way, plain progress is as good a guess as any. */
    if (cost == LEDGE_NO_WAY)
        cost += (level->distance - level_progress(level, world->at)) / (UNIT / TICKS_PER_COLUMN);
    return (uint32_t)cost;
}
