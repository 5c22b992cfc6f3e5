#include "shared/world/climb.h"

#include <string.h>

#include "shared/world/mode.h"

enum {
    PLATFORM_SPEED = 12000,
    SQUIRREL_SPEED = 18000,
    RESPAWN_LIFT = 650 * MILLI,
    IMMUNE_TICKS = 120,
    COIN_RUSH = 60,
    PERFECT_RUSH = 20,
};

const Point OBJECT_SIZES[OBJECT_KINDS] = {
    [OBJECT_PLATFORM] = {2 * UNIT, 500 * MILLI},
    [OBJECT_SPRING] = {300 * MILLI, 300 * MILLI},
    [OBJECT_SQUIRREL] = {UNIT, 600 * MILLI},
    [OBJECT_COIN] = {500 * MILLI, 800 * MILLI},
};

/* Back and forth between the walls, setting off to the right. */
static inline Fixed shuttle(Fixed start, Fixed width, Fixed speed, uint32_t tick) {
    Fixed low = width / 2, span = TOWER_WIDTH - width;
    Fixed along = (Fixed)((clamp_i32(start - low, 0, span) + (int64_t)speed * tick) % (2 * span));
    return low + (along <= span ? along : 2 * span - along);
}

Fixed climb_object_x(const Object *object, ObjectKind kind, uint32_t tick) {
    if (kind == OBJECT_SQUIRREL)
        return shuttle(object->x, OBJECT_SIZES[OBJECT_SQUIRREL].x, SQUIRREL_SPEED, tick);
    if (object->moving) return shuttle(object->x, OBJECT_SIZES[OBJECT_PLATFORM].x, PLATFORM_SPEED, tick);
    return object->x;
}

PlatformState climb_platform(const World *world, const Level *level, int platform, uint32_t tick) {
    const Object *object = &level->tower.objects[OBJECT_PLATFORM].items[platform];
    PlatformState state = {.landings = world->climb.landings[platform / 2] >> (platform % 2 * 4) & 15};
    state.gone = object->crumbles && state.landings >= object->crumbles;
    for (int i = 0; state.gone && i < CRUMBLES_AT_ONCE; i++) {
        const Crumble *crumble = &world->climb.crumbles[i];
        if (crumble->tick == 0 || crumble->platform != platform || tick - crumble->tick >= CRUMBLE_TICKS)
            continue;
        state.gone = false;
        state.crumbling = true;
        state.crumbling_age = tick - crumble->tick;
    }
    state.x = climb_object_x(object, OBJECT_PLATFORM, tick - state.crumbling_age);
    if (object->blinks && climb_blink_age(object, tick) < BLINK_TICKS) {
        state.gone = true;
        state.crumbling = false;
    }
    return state;
}

static bool overlaps_across(const World *world, ObjectKind kind, Fixed x) {
    return climb_within(world->at.x, x, (CLIMBER_SIZE + OBJECT_SIZES[kind].x) / 2);
}

static bool overlaps_in_height(const World *world, ObjectKind kind, Fixed y) {
    return climb_within(world->at.y, y, (CLIMBER_SIZE + OBJECT_SIZES[kind].y) / 2);
}

static bool overlaps(const World *world, ObjectKind kind, const Object *object) {
    return overlaps_in_height(world, kind, object->y) &&
           overlaps_across(world, kind, climb_object_x(object, kind, world->tick));
}

static Nearby nearby(const World *world, const Level *level, ObjectKind kind) {
    Fixed reach = (CLIMBER_SIZE + OBJECT_SIZES[kind].y) / 2;
    return height_index_find(&level->tower.objects[kind].by_height, world->at.y - reach, world->at.y + reach);
}

static void raise_peak(World *world, const Level *level, Fixed height) {
    /* Else a last spring could lift the camera so far that every respawn is fatal. */
    world->climb.peak = world->rules != RULES_CLASSIC ? min_i32(height, level->tower.castle.y) : height;
}

static unsigned fly(World *world, const Level *level, Input input) {
    bool hit = world->state == STATE_HIT;
    if (!hit) {
        if (world->at.y <= CLIMB_GROUND) world->velocity.y = CLIMB_BOUNCE;
        world->velocity.x = CLIMB_STEERING * input.accel;
    }
    world->velocity.y -= CLIMB_GRAVITY;
    world->at.x += world->velocity.x;
    world->at.y += world->velocity.y;
    world->facing_right = world->velocity.x >= 0;
    if (!hit && world->velocity.y != 0)
        world_set_state(world, world->velocity.y > 0 ? STATE_JUMP : STATE_FALL);
    raise_peak(world, level, max_i32(world->climb.peak, world->at.y));

    if (world->at.x >= 0 && world->at.x <= TOWER_WIDTH) return 0;
    world->at.x = world->at.x < 0 ? TOWER_WIDTH : 0;
    return EVENT_WRAP;
}

/* The first in file order that the player overlaps from above, or -1. */
static int platform_underfoot(const World *world, const Level *level) {
    const Object *platforms = level->tower.objects[OBJECT_PLATFORM].items;
    int first = -1;
    for (Nearby near = nearby(world, level, OBJECT_PLATFORM); near.at < near.end; near.at++) {
        Fixed y = platforms[*near.at].y;
        if (y >= world->at.y || !overlaps_in_height(world, OBJECT_PLATFORM, y)) continue;
        PlatformState state = climb_platform(world, level, *near.at, world->tick);
        if (!state.gone && overlaps_across(world, OBJECT_PLATFORM, state.x) &&
            (first < 0 || *near.at < first))
            first = *near.at;
    }
    return first;
}

static unsigned land(World *world, const Level *level) {
    int number = platform_underfoot(world, level);
    if (number < 0) return 0;
    const Object *platform = &level->tower.objects[OBJECT_PLATFORM].items[number];
    PlatformState state = climb_platform(world, level, number, world->tick);
    ClimbState *climb = &world->climb;
    unsigned events = EVENT_BOUNCE;
    climb_launch(world, CLIMB_BOUNCE);

    if (world->rules != RULES_CLASSIC && platform->y > climb->best_landing &&
        climb_within(world->at.x, state.x, CLIMB_PERFECT_REACH)) {
        world_add_rush(world, PERFECT_RUSH);
        events |= EVENT_PERFECT;
    }
    climb->best_landing = max_i32(climb->best_landing, platform->y);
    climb->last_platform = number;

    if (state.landings < platform->crumbles) climb->landings[number / 2] += (uint8_t)(1 << number % 2 * 4);
    if (state.landings + 1 == platform->crumbles) {
        climb->crumbles[1] = climb->crumbles[0];
        climb->crumbles[0] = (Crumble){(uint16_t)number, world->tick};
        events |= EVENT_CRUMBLE;
    }
    return events;
}

static unsigned meet_squirrels(World *world, const Level *level) {
    const Object *squirrels = level->tower.objects[OBJECT_SQUIRREL].items;
    for (Nearby near = nearby(world, level, OBJECT_SQUIRREL); near.at < near.end; near.at++) {
        if (!overlaps(world, OBJECT_SQUIRREL, &squirrels[*near.at])) continue;
        world->velocity = (Point){0, 0};
        world_set_state(world, STATE_HIT);
        return EVENT_HIT;
    }
    return 0;
}

static unsigned take_coins(World *world, const Level *level) {
    const Object *coins = level->tower.objects[OBJECT_COIN].items;
    unsigned events = 0;
    for (Nearby near = nearby(world, level, OBJECT_COIN); near.at < near.end; near.at++)
        if (overlaps(world, OBJECT_COIN, &coins[*near.at]))
            events |= world_take_coin(world, *near.at, COIN_RUSH);
    return events;
}

static unsigned ride_springs(World *world, const Level *level) {
    const Object *springs = level->tower.objects[OBJECT_SPRING].items;
    for (Nearby near = nearby(world, level, OBJECT_SPRING); near.at < near.end; near.at++) {
        if (springs[*near.at].y >= world->at.y || !overlaps(world, OBJECT_SPRING, &springs[*near.at]))
            continue;
        climb_launch(world, CLIMB_SPRING_LAUNCH);
        return EVENT_SPRING;
    }
    return 0;
}

static unsigned touch_objects(World *world, const Level *level) {
    unsigned events = 0;
    if (world->velocity.y <= 0) events |= land(world, level);
    if (world->tick > world->climb.immune_until) events |= meet_squirrels(world, level);
    events |= take_coins(world, level);
    if (world->velocity.y <= 0 && world->state != STATE_HIT) events |= ride_springs(world, level);

    Point castle = level->tower.castle;
    Fixed reach = (CLIMBER_SIZE + CASTLE_SIZE) / 2;
    if (climb_within(world->at.y, castle.y, reach) && climb_within(world->at.x, castle.x, reach))
        world->status = STATUS_FINISHED;
    return events;
}

static unsigned climb_step(World *world, const Level *level, Input input) {
    unsigned events = fly(world, level, input);
    if (world->state != STATE_HIT) events |= touch_objects(world, level);
    if (world->status == STATUS_RUNNING && world->at.y < world->climb.peak - CLIMB_FATAL_DROP)
        world->status = STATUS_DEAD;
    return events;
}

static void climb_start(World *world) {
    world->state = STATE_FALL;
    world->facing_right = true;
    world->climb = (ClimbState){.best_landing = INT32_MIN, .last_platform = -1};
}

static void climb_respawn(World *world, const Level *level) {
    ClimbState *climb = &world->climb;
    world->at = level->start;
    if (climb->last_platform >= 0) {
        const Object *platform = &level->tower.objects[OBJECT_PLATFORM].items[climb->last_platform];
        world->at = (Point){climb_object_x(platform, OBJECT_PLATFORM, world->tick), platform->y};
    }
    world->at.y += RESPAWN_LIFT;
    world->velocity.x = 0;
    climb_launch(world, CLIMB_BOUNCE);
    raise_peak(world, level, world->at.y);
    climb->immune_until = world->tick + IMMUNE_TICKS;
    memset(climb->landings, 0, sizeof climb->landings);
    memset(climb->crumbles, 0, sizeof climb->crumbles);
}

static void climb_serialize(Wire *wire, World *world, const Level *level) {
    ClimbState *climb = &world->climb;
    int platforms = level->tower.objects[OBJECT_PLATFORM].count;
    wire_check(wire, "x", world->at.x >= -TOWER_MARGIN && world->at.x <= TOWER_MARGIN);
    climb->peak = wire_int(wire, "peak", climb->peak, -TOWER_MARGIN, INT32_MAX);
    climb->best_landing = wire_int(wire, "best landing", climb->best_landing, INT32_MIN, TOWER_TOP);
    climb->last_platform = wire_int(wire, "last platform", climb->last_platform, -1, platforms - 1);
    climb->immune_until = wire_varint(wire, "immune until", climb->immune_until, world->tick + IMMUNE_TICKS);
    for (int i = 0; i < CRUMBLES_AT_ONCE; i++) {
        Crumble *crumble = &climb->crumbles[i];
        crumble->platform =
            (uint16_t)wire_varint(wire, "crumbling platform", crumble->platform, OBJECTS_MAX - 1);
        crumble->tick = wire_varint(wire, "crumbling since", crumble->tick, world->tick);
    }
    wire_array(wire, "landings", climb->landings, (size_t)(platforms + 1) / 2);
}

const ModeRules CLIMB_RULES = {climb_start, climb_step, climb_respawn, climb_serialize};
