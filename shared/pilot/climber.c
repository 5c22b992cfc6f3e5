#include "shared/pilot/climber.h"

#include <stdlib.h>

#include "shared/world/climb.h"

enum {
    STRIDE = ACCEL_MAX * CLIMB_STEERING,
    FLIGHT_TICKS_MAX = 200,
    TARGETS_MAX = 4,
    COINS_MAX = 2,
    DODGE = 5 * UNIT / 2,
    SPARE_TICKS = 4,
    AMBUSH_TICKS = 20,
    AMBUSH_COST = 120,
    SIDESTEP = UNIT,
    SETBACKS_BEFORE_GUESSING = 4,
    SETBACKS_BEFORE_DARING = 2,
    FATAL = INT32_MIN,
};

/* A place to be at a tick. */
typedef struct {
    Fixed x, y;
    uint32_t tick;
} Foothold;

/* What a bot is up for in one flight. Under rules 1 there is only one way. */
typedef enum { NERVE_ONE_WAY, NERVE_SAFE, NERVE_QUICK, NERVE_DIVING } Nerve;

typedef struct {
    int32_t worth; /* In ticks gained by the next bounce, or FATAL. */
    bool ambushed;
} Outlook;

/* The best flight so far. */
typedef struct {
    const Level *level;
    const World *world;
    Hands *hands;
    Nerve nerve;
    Flight flight;
    int32_t worth;
} ClimbChoice;

Fixed climber_apex(const World *world) {
    int64_t speed = max_i32(world->velocity.y, 0);
    return world->at.y + (Fixed)(speed * (speed - CLIMB_GRAVITY) / (2 * CLIMB_GRAVITY));
}

/* The short way, which may be round the back. */
static Fixed way_to(Fixed from, Fixed to) {
    Fixed way = to - from;
    return abs(way) <= TOWER_WIDTH * 6 / 10 ? way : way > 0 ? way - TOWER_WIDTH : way + TOWER_WIDTH;
}

/* A key stays down until the place is reached, and is not pressed again for a trifle. */
static Input flight_input(const Flight *flight, const World *world) {
    Fixed way = way_to(world->at.x, world->tick < flight->turn_tick ? flight->detour : flight->goal);
    bool under_way = way > 0 ? world->velocity.x > 0 : world->velocity.x < 0;
    if (abs(way) < (under_way ? STRIDE / 2 : 2 * STRIDE))
        return (Input){.jump = flight->dives && world->tick >= flight->turn_tick &&
                               -world->velocity.y > flight->dive_speed};
    return (Input){.accel = way > 0 ? ACCEL_MAX : -ACCEL_MAX};
}

/* Whether a squirrel strikes after the bounce, before there is time to steer. */
static bool is_ambushed(World *world, const Level *level) {
    for (int i = 0; i < AMBUSH_TICKS && world->state != STATE_HIT; i++) world_step(world, level, (Input){0});
    return world->state == STATE_HIT;
}

static Outlook imagine(Hands *hands, const Flight *flight, const Level *level, const World *from) {
    World world = *from;
    for (int ticks = 1; ticks <= FLIGHT_TICKS_MAX; ticks++) {
        Fixed speed = world.velocity.y;
        hands->imagined_steps++;
        world_step(&world, level, flight_input(flight, &world));
        if (world.status == STATUS_FINISHED) return (Outlook){.worth = INT32_MAX - ticks};
        if (world.status == STATUS_DEAD || world.state == STATE_HIT) break;
        if (world.velocity.y <= speed) continue;
        int32_t worth = climber_apex(&world) / CLIMB_PACE - world.velocity.y / CLIMB_GRAVITY - ticks +
                        (int32_t)(world.rush / 4);
        bool ambushed = is_ambushed(&world, level);
        return (Outlook){worth - ambushed * AMBUSH_COST, ambushed};
    }
    return (Outlook){.worth = FATAL};
}

/* The tick in which the player passes `y` on the way up, or on the way down. */
static uint32_t passing_tick(const World *world, Fixed y, bool falling) {
    Fixed at = world->at.y, speed = world->velocity.y;
    uint32_t steps = 0;
    for (; falling ? speed > 0 || at > y : speed > 0 && at < y; steps++) {
        speed -= CLIMB_GRAVITY;
        at += speed;
    }
    return world->tick + steps - min_u32(steps / 5, world->rush / 4);
}

static uint32_t landing_tick(const ClimbChoice *choice, Fixed y) {
    const World *world = choice->world;
    if (choice->nerve != NERVE_DIVING) return passing_tick(world, y, true);
    return passing_tick(world, INT32_MAX, false) +
           (uint32_t)max_i32(climber_apex(world) - y, 0) / CLIMB_DIVE_SPEED;
}

/* Keeps the highest TARGETS_MAX, highest first. */
static void offer_target(Foothold targets[], int *count, Foothold target) {
    int at = *count;
    if (*count < TARGETS_MAX) ++*count;
    for (; at > 0 && targets[at - 1].y < target.y; at--)
        if (at < TARGETS_MAX) targets[at] = targets[at - 1];
    if (at < TARGETS_MAX) targets[at] = target;
}

static bool is_safe_step_up(const Object *platform, const World *world) {
    return !platform->blinks && platform->crumbles != 1 && platform->y > world->climb.best_landing;
}

static void offer_objects(Foothold targets[], int *count, ObjectKind kind, const ClimbChoice *choice) {
    /* How much higher than a platform each throws the player, for one who counts on it. */
    static const Fixed lifts[OBJECT_KINDS] = {[OBJECT_SPRING] = 6 * UNIT, [OBJECT_SQUIRREL] = 3 * UNIT};
    const Objects *objects = &choice->level->tower.objects[kind];
    Fixed apex = climber_apex(choice->world), lowest = apex - CLIMB_FATAL_DROP;
    Fixed reach = kind == OBJECT_SQUIRREL ? STOMP_HEIGHT : (CLIMBER_SIZE + OBJECT_SIZES[kind].y) / 2;
    Fixed highest = kind == OBJECT_SQUIRREL ? apex - reach : apex;
    for (Nearby near = height_index_find(&objects->by_height, lowest, apex); near.at < near.end; near.at++) {
        const Object *object = &objects->items[*near.at];
        if (object->y >= highest || object->y + reach < lowest) continue;
        Foothold target = {0, object->y, landing_tick(choice, object->y + reach)};
        if (kind == OBJECT_PLATFORM) {
            PlatformState platform = climb_platform(choice->world, choice->level, *near.at, target.tick);
            if (platform.gone || (choice->nerve == NERVE_SAFE && !is_safe_step_up(object, choice->world)))
                continue;
            target.x = platform.x;
        } else {
            target.x = climb_object_x(object, kind, target.tick);
        }
        target.x = clamp_i32(target.x, 0, TOWER_WIDTH);
        if (choice->nerve >= NERVE_QUICK) target.y += lifts[kind];
        offer_target(targets, count, target);
    }
}

static int find_targets(Foothold targets[TARGETS_MAX], const ClimbChoice *choice) {
    Point castle = choice->level->tower.castle;
    int count = 0;
    if (climber_apex(choice->world) > castle.y - (CLIMBER_SIZE + CASTLE_SIZE) / 2)
        targets[count++] = (Foothold){clamp_i32(castle.x, 0, TOWER_WIDTH), INT32_MAX,
                                      passing_tick(choice->world, castle.y, false)};
    if (choice->nerve != NERVE_SAFE) offer_objects(targets, &count, OBJECT_SPRING, choice);
    if (choice->nerve >= NERVE_QUICK) offer_objects(targets, &count, OBJECT_SQUIRREL, choice);
    offer_objects(targets, &count, OBJECT_PLATFORM, choice);
    return count;
}

static Outlook consider(ClimbChoice *choice, Flight flight) {
    flight.dives = choice->nerve == NERVE_DIVING;
    Outlook outlook = imagine(choice->hands, &flight, choice->level, choice->world);
    if (outlook.worth > choice->worth) {
        choice->flight = flight;
        choice->worth = outlook.worth;
    }
    return outlook;
}

/* Keeps clear of a squirrel by waiting somewhere else for as long as there is time. */
static void consider_dodges(ClimbChoice *choice, Foothold target) {
    for (int i = 1; i < TOWER_WIDTH / DODGE; i++) {
        Fixed detour = (target.x + i * DODGE) % TOWER_WIDTH;
        uint32_t travel = (uint32_t)abs(way_to(detour, target.x)) / STRIDE + SPARE_TICKS;
        if (target.tick > travel &&
            consider(choice, (Flight){detour, target.x, .turn_tick = target.tick - travel}).worth != FATAL)
            return;
    }
}

/* Its middle, unless there is a squirrel on the way there or just above it. */
static void consider_target(ClimbChoice *choice, Foothold target) {
    Outlook outlook = consider(choice, (Flight){.goal = target.x});
    if (outlook.worth == FATAL) consider_dodges(choice, target);
    for (int side = -1; side <= 1 && (outlook.worth == FATAL || outlook.ambushed); side += 2)
        consider(choice, (Flight){.goal = clamp_i32(target.x + side * SIDESTEP, 0, TOWER_WIDTH)});
}

static void consider_coins(ClimbChoice *choice) {
    const World *world = choice->world;
    const Objects *coins = &choice->level->tower.objects[OBJECT_COIN];
    Fixed goal = choice->flight.goal, top = climber_apex(world) + CLIMBER_SIZE;
    Nearby near = height_index_find(&coins->by_height, world->at.y, top);
    for (int tried = 0; near.at < near.end && tried < COINS_MAX; near.at++) {
        const Object *coin = &coins->items[*near.at];
        if (coin->y > top || coin->y < world->at.y || world_has_taken_coin(world, *near.at)) continue;
        uint32_t arrival = world->tick + (uint32_t)abs(way_to(world->at.x, coin->x)) / STRIDE;
        uint32_t passing = passing_tick(world, coin->y - CLIMBER_SIZE / 2, false);
        consider(choice,
                 (Flight){clamp_i32(coin->x, 0, TOWER_WIDTH), goal, .turn_tick = max_u32(arrival, passing)});
        tried++;
    }
}

static ClimbChoice choose_target(const Climber *climber, ClimbChoice choice) {
    Hands *hands = choice.hands;
    Foothold targets[TARGETS_MAX];
    int count = find_targets(targets, &choice);
    choice.flight.goal = count > 0 ? targets[0].x : choice.world->at.x;
    /* What looks best has led nowhere, so the way on may be by something that looks worse. */
    bool guessing =
        climber->setbacks >= SETBACKS_BEFORE_GUESSING && count > 0 && rng_percent(&hands->rng, 50);
    int first = guessing ? (int)rng_below(&hands->rng, (uint32_t)count) : 0;
    for (int i = first; i < count && (choice.worth == FATAL || (i < 2 && !guessing)); i++)
        consider_target(&choice, targets[i]);
    return choice;
}

static Nerve choose_nerve(const Climber *climber, Hands *hands, const Level *level) {
    if (!rules_have_moves(level)) return NERVE_ONE_WAY;
    if (climber->setbacks >= SETBACKS_BEFORE_DARING) return NERVE_QUICK;
    if (!rng_percent(&hands->rng, hands->talent->daring)) return NERVE_SAFE;
    return rng_percent(&hands->rng, hands->talent->daring) ? NERVE_DIVING : NERVE_QUICK;
}

static Flight choose_flight(const Climber *climber, Hands *hands, const Level *level, const World *world) {
    ClimbChoice choice = {level, world, hands, choose_nerve(climber, hands, level), .worth = FATAL};
    choice = choose_target(climber, choice);
    if (choice.worth == FATAL && (choice.nerve == NERVE_SAFE || choice.nerve == NERVE_DIVING)) {
        choice.nerve = NERVE_QUICK;
        choice = choose_target(climber, choice);
    }
    if (choice.worth == FATAL)
        consider_dodges(&choice, (Foothold){world->at.x, 0, world->tick + FLIGHT_TICKS_MAX});
    if (rng_percent(&hands->rng, hands->talent->greed)) consider_coins(&choice);

    choice.flight.detour += hands_miss(hands, hands->talent->aim_spread);
    choice.flight.goal += hands_miss(hands, hands->talent->aim_spread);
    if (choice.flight.dives) choice.flight.dive_speed = (Fixed)hands_reaction(hands) / 3 * CLIMB_GRAVITY;
    return choice.flight;
}

void climber_forget(Climber *climber) {
    *climber = (Climber){.last_speed = INT32_MAX};
}

static void notice_bounce(Climber *climber, Hands *hands, const World *world) {
    Fixed apex = climber_apex(world);
    climber->setbacks = apex > climber->best_apex + UNIT / 2 ? 0 : climber->setbacks + 1;
    climber->best_apex = max_i32(climber->best_apex, apex);
    climber->has_flight = false;
    climber->think_tick = world->tick + hands_reaction(hands);
}

Input climber_steer(Climber *climber, Hands *hands, const Level *level, const World *world) {
    if (world->velocity.y > climber->last_speed) notice_bounce(climber, hands, world);
    climber->last_speed = world->velocity.y;
    if (world->tick < climber->think_tick) return (Input){0};

    if (climber->has_flight && world->tick == climber->check_tick &&
        rng_percent(&hands->rng, hands->talent->alertness))
        climber->has_flight = imagine(hands, &climber->flight, level, world).worth != FATAL;
    if (!climber->has_flight) {
        climber->flight = choose_flight(climber, hands, level, world);
        climber->has_flight = true;
        climber->check_tick = world->tick + hands_reaction(hands);
    }
    return flight_input(&climber->flight, world);
}
