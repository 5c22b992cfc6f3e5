#include "shared/world/party.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/base/rng.h"
#include "shared/world/climb.h"
#include "shared/world/rocket.h"

/* The first row whose gap the racer is within gives the odds, in hundredths. */
static const struct {
    int32_t gap_below; /* In ticks behind the pace. */
    uint32_t odds[ITEM_COUNT];
} ODDS[] = {
    {1, {[ITEM_GOO] = 70, [ITEM_BUBBLE] = 30}},
    {60, {[ITEM_GOO] = 20, [ITEM_BOLT] = 40, [ITEM_TURBO] = 40}},
    {90, {[ITEM_BOLT] = 40, [ITEM_TURBO] = 60}},
    {INT32_MAX, {[ITEM_ROCKET] = 100}},
};

uint32_t party_gate_count(const Level *level) {
    return (uint32_t)max_i32(level->distance - GATE_FREE_FINISH, 0) / GATE_SPACING;
}

Aura party_aura(const World *world) {
    const PartyState *party = &world->party;
    if (world->status != STATUS_RUNNING) return AURA_NONE;
    if (world->tick < party->rocket_until) return AURA_ROCKET;
    if (world->tick < party->frozen_until) return party->hit_by == ITEM_GOO ? AURA_GOOED : AURA_ZAPPED;
    if (world->tick < party->bubble_until) return AURA_BUBBLE;
    if (party->bolt_tick) return AURA_WARNED;
    return party_has_turbo(world) ? AURA_TURBO : AURA_NONE;
}

static Item draw_item(const World *world) {
    const PartyState *party = &world->party;
    int32_t gap = (party->pace - world->furthest) / PAR_SPEED;
    size_t row = 0;
    while (gap >= ODDS[row].gap_below) row++;
    Rng rng = {(uint64_t)party->salt << 32 | (uint32_t)party->seat << 16 | party->gates};
    Item item = ITEM_NONE;
    for (uint32_t roll = rng_below(&rng, 100); roll >= ODDS[row].odds[item]; item++)
        roll -= ODDS[row].odds[item];
    return item;
}

static unsigned pass_gates(World *world, const Level *level) {
    PartyState *party = &world->party;
    uint32_t gates = min_u32((uint32_t)world->furthest / GATE_SPACING, party_gate_count(level));
    if (gates <= party->gates || party->held || party_has_hold(world)) return 0;
    party->gates = gates;
    party->held = draw_item(world);
    party->held_until = world->tick + HOLD_TICKS;
    return EVENT_ITEM_GOT;
}

static unsigned use_item(World *world, const Level *level) {
    PartyState *party = &world->party;
    Item item = party->held;
    if (item == ITEM_ROCKET && !rocket_launch(world, level)) item = ITEM_TURBO;
    if (item == ITEM_TURBO) party->turbo_until = world->tick + TURBO_TICKS;
    if (item == ITEM_BUBBLE) party->bubble_until = world->tick + BUBBLE_TICKS;
    party->held = ITEM_NONE;
    party->used = item;
    party->used_tick = world->tick;
    return EVENT_ITEM_USED;
}

unsigned party_before_move(World *world, const Level *level, Input input) {
    const PartyState *party = &world->party;
    bool uses = party->held && (input.item || world->tick >= party->held_until) && !party_has_hold(world);
    unsigned events = uses ? use_item(world, level) : 0;
    if (world->tick < party->rocket_until) rocket_fly(world, level);
    return events;
}

/* Whether the racer has just touched a floor; if that stays put, notes the place. */
static bool find_footing(World *world, const Level *level, unsigned events, bool *steady) {
    Point *footing = &world->party.footing;
    if (level->mode == MODE_RUN) {
        *steady = world->run.grounded && world->velocity.y == 0;
        if (*steady) *footing = (Point){world->at.x + RUNNER_SIZE / 2, floor_div(world->at.y, UNIT) * UNIT};
        return *steady;
    }
    if (!(events & EVENT_BOUNCE)) return false;
    const Object *platform = &level->tower.objects[OBJECT_PLATFORM].items[world->climb.last_platform];
    *steady = !platform->moving;
    if (*steady) *footing = (Point){world->at.x, platform->y + OBJECT_SIZES[OBJECT_PLATFORM].y / 2};
    return true;
}

static unsigned take_hit(World *world, Item item, uint8_t sender) {
    PartyState *party = &world->party;
    bool immune = party->frozen_until && world->tick < party->frozen_until + IMMUNITY_TICKS;
    if (immune) return EVENT_BLOCKED;
    party->hit_by = item;
    party->hit_sender = sender;
    party->hit_tick = world->tick;
    if (world->tick < party->bubble_until || world->tick < party->rocket_until) return EVENT_BLOCKED;
    party->frozen_until = world->tick + 1 + FREEZE_TICKS;
    world->velocity.x = 0;
    return EVENT_FROZEN;
}

static unsigned step_in_goo(World *world) {
    PartyState *party = &world->party;
    for (Puddle *puddle = party->puddles; puddle < party->puddles + PUDDLES_MAX; puddle++) {
        if (!puddle->tick || world->tick < puddle->tick + PUDDLE_SETTING_TICKS ||
            abs(puddle->at.x - party->footing.x) >= PUDDLE_REACH ||
            abs(puddle->at.y - party->footing.y) >= UNIT / 4)
            continue;
        puddle->tick = 0;
        return take_hit(world, ITEM_GOO, puddle->sender);
    }
    return 0;
}

/* A bolt waits a while for a floor, since a freeze in mid-jump would often cost a life as well. */
static unsigned meet_bolt(World *world, bool on_floor) {
    PartyState *party = &world->party;
    if (!party->bolt_tick || world->tick < party->bolt_tick + (on_floor ? 0 : WARNING_TICKS)) return 0;
    party->bolt_tick = 0;
    return take_hit(world, ITEM_BOLT, party->bolt_sender);
}

unsigned party_after_move(World *world, const Level *level, unsigned events) {
    PartyState *party = &world->party;
    if (world->status != STATUS_RUNNING) {
        party->bolt_tick = party->frozen_until = party->rocket_until = party->turbo_until = 0;
        return 0;
    }
    bool steady = false, on_floor = !party_has_hold(world) && find_footing(world, level, events, &steady);
    unsigned more = steady ? step_in_goo(world) : 0;
    more |= meet_bolt(world, on_floor);
    return more | pass_gates(world, level);
}

uint32_t party_hash(const PartyState *party) {
    return party->held + 8 * (party->used_tick + 31 * (party->bolt_tick + 31 * party->frozen_until));
}

static void point_serialize(Wire *wire, const char *field, Point *point) {
    point->x = wire_int(wire, field, point->x, -TOWER_MARGIN, TOWER_TOP + 3 * TOWER_MARGIN);
    point->y = wire_int(wire, field, point->y, -2 * TOWER_MARGIN, TOWER_TOP + 3 * TOWER_MARGIN);
}

void party_serialize(Wire *wire, World *world, const Level *level) {
    PartyState *party = &world->party;
    party->salt = wire_bits(wire, "salt", party->salt, 32);
    uint8_t *const seats[] = {&party->seat, &party->bolt_sender, &party->hit_sender};
    for (size_t i = 0; i < COUNT_OF(seats); i++) *seats[i] = (uint8_t)wire_bits(wire, "seat", *seats[i], 6);
    Item *const items[] = {&party->held, &party->used, &party->hit_by};
    for (size_t i = 0; i < COUNT_OF(items); i++)
        *items[i] = wire_up_to(wire, "item", *items[i], 3, ITEM_COUNT - 1);
    uint32_t *const ticks[] = {&party->held_until,   &party->used_tick,    &party->turbo_until,
                               &party->bubble_until, &party->rocket_until, &party->bolt_tick,
                               &party->hit_tick,     &party->frozen_until};
    for (size_t i = 0; i < COUNT_OF(ticks); i++)
        *ticks[i] = wire_varint(wire, "item's tick", *ticks[i], world->tick + BUBBLE_TICKS);
    party->gates = wire_varint(wire, "gates", party->gates, party_gate_count(level));
    party->pace = wire_int(wire, "pace", party->pace, 0, level->distance);
    party->rocket_goal = wire_int(wire, "rocket's goal", party->rocket_goal, 0, INT32_MAX);
    wire_check(wire, "rocket's goal",
               world->tick >= party->rocket_until || party->rocket_goal < rocket_goal_count(level));
    point_serialize(wire, "footing", &party->footing);
    for (Puddle *puddle = party->puddles; puddle < party->puddles + PUDDLES_MAX; puddle++) {
        point_serialize(wire, "puddle", &puddle->at);
        puddle->tick = wire_varint(wire, "puddle's tick", puddle->tick, world->tick + 1);
        puddle->sender = (uint8_t)wire_bits(wire, "seat", puddle->sender, 6);
    }
}
