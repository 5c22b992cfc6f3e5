/* Party rules within one World: gates, items, and being hit. Attacks come and go by mail.h. */
#pragma once

#include "shared/world/world.h"

enum {
    GATE_SPACING = 14 * UNIT,
    GATE_FREE_FINISH = 8 * UNIT,
    PAR_SPEED = 7 * UNIT_PER_SECOND / 2, /* Of progress. It turns distances into gaps in ticks. */
    HOLD_TICKS = 180,
    WARNING_TICKS = 60,
    PUDDLE_SETTING_TICKS = 30, /* In which new goo is harmless. */
    PUDDLE_REACH = 3 * UNIT / 4,
    FREEZE_TICKS = 60,
    IMMUNITY_TICKS = 60,
    TURBO_TICKS = 180,
    BUBBLE_TICKS = 240,
    ROCKET_TICKS = 60,
};

/* What others see of a racer's items. The numbers are on the wire. */
typedef enum {
    AURA_NONE,
    AURA_GOOED,
    AURA_ZAPPED,
    AURA_TURBO,
    AURA_BUBBLE,
    AURA_ROCKET,
    AURA_WARNED,
    AURA_COUNT
} Aura;

Aura party_aura(const World *world);
/* Gate n, from 1, is at a progress of n * GATE_SPACING. */
uint32_t party_gate_count(const Level *level);

/* Frozen or riding a rocket: steering does nothing. */
static inline bool party_has_hold(const World *world) {
    return world->tick < world->party.frozen_until || world->tick < world->party.rocket_until;
}

static inline bool party_has_turbo(const World *world) {
    return world->tick < world->party.turbo_until;
}

/* The parts of world_step() before and after a living racer moves. Each returns its events. */
unsigned party_before_move(World *world, const Level *level, Input input);
unsigned party_after_move(World *world, const Level *level, unsigned events);

uint32_t party_hash(const PartyState *party);
void party_serialize(Wire *wire, World *world, const Level *level);
