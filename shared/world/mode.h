/* What a mode gives the World. Nothing outside this folder asks which mode is running in order to simulate.
 */
#pragma once

#include "shared/world/world.h"

typedef struct {
    void (*start)(World *world);
    /* Moves the player once, in the World's current tick. Returns the events. */
    unsigned (*step)(World *world, const Level *level, Input input);
    void (*respawn)(World *world, const Level *level);
    void (*serialize)(Wire *wire, World *world, const Level *level);
} ModeRules;

extern const ModeRules CLIMB_RULES, RUN_RULES, CLIMB_RULES_2, RUN_RULES_2;

static inline const ModeRules *mode_rules(const Level *level) {
    static const ModeRules *const versions[RULES_VERSION][MODE_COUNT] = {{&CLIMB_RULES, &RUN_RULES},
                                                                         {&CLIMB_RULES_2, &RUN_RULES_2}};
    return versions[rules_version_of(level) - 1][level->mode];
}

static inline void world_set_state(World *world, State state) {
    if (world->state != state) world->state_tick = world->tick;
    world->state = state;
}

static inline void world_add_rush(World *world, uint32_t rush) {
    if (world->rules != RULES_CLASSIC) world->rush += rush;
}

/* Returns the event, or none if the coin was gone already. */
static inline unsigned world_take_coin(World *world, int coin, uint32_t rush) {
    if (world_has_taken_coin(world, coin)) return 0;
    world->coins_taken[coin / 8] |= (uint8_t)(1 << coin % 8);
    world->score += COIN_SCORE;
    world_add_rush(world, rush);
    return EVENT_COIN;
}
