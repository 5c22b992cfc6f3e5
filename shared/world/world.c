#include "shared/world/world.h"

#include "shared/base/memory.h"
#include "shared/world/mode.h"
#include "shared/world/party.h"
#include "shared/world/tape.h"

const char *const RULES_NAMES[] = {"race", "classic", "party", NULL};
const char *const STATUS_NAMES[] = {"running", "finished", "dead", NULL};
const char *const STATE_NAMES[] = {"idle", "walk", "jump", "fall", "hit", NULL};

enum {
    RUSH_PERIOD = 4,
    /* No real World comes near these; within them, no sum in a step overflows. */
    POSITION_MAX = 4300 * UNIT,
    POSITION_MIN = -200 * UNIT,
    SPEED_MAX = 20 * UNIT,
};

World world_start(const Level *level, Rules rules) {
    World world = {.rules = rules, .at = level->start};
    mode_rules(level)->start(&world);
    return world;
}

static Step move(World *world, const Level *level, Input input) {
    const ModeRules *mode = mode_rules(level);
    bool rushing = world->rush > 0 && --world->rush % RUSH_PERIOD == 0;
    if (party_has_turbo(world)) rushing = world->tick % 2 == 0;
    Step step = {.events = mode->step(world, level, input)};
    step.halfway = world->at;
    step.doubled = rushing && world->status == STATUS_RUNNING;
    if (step.doubled) step.events |= mode->step(world, level, input);
    world->furthest = max_i32(world->furthest, level_progress(level, world->at));
    return step;
}

Step world_step(World *world, const Level *level, Input input) {
    Step step = {0};
    if (world_is_over(world)) return step;
    bool gives_up = input.retry && !world->retry_held && world->state != STATE_HIT;
    world->retry_held = input.retry;
    world->tick++;

    if (world->status == STATUS_DEAD) {
        if (world->tick - world->death_tick < RESPAWN_TICKS) return step;
        world->status = STATUS_RUNNING;
        world->state_tick = world->tick;
        mode_rules(level)->respawn(world, level);
        return (Step){.events = EVENT_RESPAWN};
    }

    bool party = world->rules == RULES_PARTY;
    unsigned item_events = party && !gives_up ? party_before_move(world, level, input) : 0;
    if (gives_up)
        world->status = STATUS_DEAD;
    else if (!party_has_hold(world))
        step = move(world, level, input);
    if (party) step.events |= item_events | party_after_move(world, level, step.events);

    if (world->status == STATUS_FINISHED) step.events |= EVENT_FINISH;
    if (world->status == STATUS_DEAD) {
        world->deaths++;
        world->death_tick = world->tick;
        world->rush = 0;
        step.events |= EVENT_DEATH;
    }
    return step;
}

uint32_t world_hash(const World *world) {
    const uint32_t fields[] = {world->tick,
                               world->status,
                               world->state,
                               (uint32_t)world->at.x,
                               (uint32_t)world->at.y,
                               (uint32_t)world->velocity.x,
                               (uint32_t)world->velocity.y,
                               world->score,
                               world->deaths,
                               world->rush};
    uint32_t hash = world->rules == RULES_PARTY ? party_hash(&world->party) : 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        hash = (hash ^ fields[i]) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash;
}

void world_serialize(Wire *wire, World *world, const Level *level) {
    world->rules = wire_up_to(wire, "rules", world->rules, 8, RULES_COUNT - 1);
    world->status = wire_up_to(wire, "status", world->status, 3, STATUS_COUNT - 1);
    world->state = wire_up_to(wire, "state", world->state, 3, STATE_COUNT - 1);
    world->facing_right = wire_flag(wire, "facing", world->facing_right);
    world->retry_held = wire_flag(wire, "retry", world->retry_held);
    world->tick = wire_varint(wire, "tick", world->tick, TAPE_TICKS_MAX);
    world->state_tick = wire_varint(wire, "state tick", world->state_tick, world->tick);
    world->death_tick = wire_varint(wire, "death tick", world->death_tick, world->tick);
    world->deaths = wire_varint(wire, "deaths", world->deaths, world->tick);
    world->score = wire_varint(wire, "score", world->score, INT32_MAX);
    world->rush = wire_varint(wire, "rush", world->rush, INT32_MAX);
    world->at.x = wire_int(wire, "x", world->at.x, POSITION_MIN, POSITION_MAX);
    world->at.y = wire_int(wire, "y", world->at.y, POSITION_MIN, POSITION_MAX);
    world->velocity.x = wire_int(wire, "vx", world->velocity.x, -UNIT, UNIT);
    world->velocity.y = wire_int(wire, "vy", world->velocity.y, -SPEED_MAX, UNIT);
    world->furthest = wire_int(wire, "furthest", world->furthest, 0, level->distance);
    int coins = level->tower.objects[OBJECT_COIN].count + level->course.coin_count;
    wire_array(wire, "coins", world->coins_taken, (size_t)(coins + 7) / 8);
    mode_rules(level)->serialize(wire, world, level);
    if (world->rules == RULES_PARTY) party_serialize(wire, world, level);
}
