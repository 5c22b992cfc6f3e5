/* Climb under rules 2: the step of rules 1, with a stomp and a dive before it and a launch after it. */
#include "shared/world/climb.h"
#include "shared/world/mode.h"

enum { STOMP_IMMUNE_TICKS = 20, STOMP_RUSH = 20 };

/* Its box is larger than the one in which a squirrel hits by more than a step, so it is met first. */
static unsigned stomp(World *world, const Level *level) {
    const Objects *squirrels = &level->tower.objects[OBJECT_SQUIRREL];
    Nearby near = height_index_find(&squirrels->by_height, world->at.y - STOMP_HEIGHT, world->at.y);
    for (; near.at < near.end; near.at++) {
        const Object *squirrel = &squirrels->items[*near.at];
        Fixed above = world->at.y - squirrel->y;
        if (above <= 0 || above >= STOMP_HEIGHT ||
            !climb_within(world->at.x, climb_object_x(squirrel, OBJECT_SQUIRREL, world->tick), STOMP_REACH))
            continue;
        climb_launch(world, CLIMB_STOMP_LAUNCH);
        world->climb.immune_until = max_u32(world->climb.immune_until, world->tick + STOMP_IMMUNE_TICKS);
        world_add_rush(world, STOMP_RUSH);
        return EVENT_STOMP;
    }
    return 0;
}

static unsigned dive(World *world, Input *input) {
    bool begins = input->jump && !world->climb.diving;
    world->climb.diving |= input->jump;
    if (!world->climb.diving) return 0;
    world->velocity.y = CLIMB_GRAVITY - CLIMB_DIVE_SPEED;
    input->accel = 0;
    return begins ? EVENT_DIVE : 0;
}

static unsigned count_streak(World *world, bool perfect) {
    ClimbState *climb = &world->climb;
    climb->streak = perfect ? (climb->streak + 1) % STREAK_LANDINGS : 0;
    if (!perfect || climb->streak > 0 || world->state == STATE_HIT) return 0;
    climb_launch(world, CLIMB_STREAK_LAUNCH);
    return EVENT_LAUNCH;
}

static bool is_falling(const World *world) {
    return world->velocity.y < 0 && world->state != STATE_HIT;
}

static unsigned step_with_moves(World *world, const Level *level, Input input) {
    unsigned events = 0;
    if (is_falling(world)) events = stomp(world, level);
    if (is_falling(world)) events = dive(world, &input);
    events |= CLIMB_RULES.step(world, level, input);
    if (events & EVENT_BOUNCE) events |= count_streak(world, events & EVENT_PERFECT);
    world->climb.diving &= is_falling(world);
    return events;
}

static void start(World *world) {
    CLIMB_RULES.start(world);
}

static void respawn(World *world, const Level *level) {
    CLIMB_RULES.respawn(world, level);
    world->climb.diving = false;
    world->climb.streak = 0;
}

static void serialize(Wire *wire, World *world, const Level *level) {
    CLIMB_RULES.serialize(wire, world, level);
    world->climb.diving = wire_flag(wire, "diving", world->climb.diving);
    world->climb.streak = (uint8_t)wire_up_to(wire, "streak", world->climb.streak, 7, STREAK_LANDINGS - 1);
}

const ModeRules CLIMB_RULES_2 = {start, step_with_moves, respawn, serialize};
