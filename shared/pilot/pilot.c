#include "shared/pilot/pilot.h"

#include "shared/base/memory.h"
#include "shared/pilot/climber.h"
#include "shared/pilot/runner.h"
#include "shared/world/party.h"

const char *const SKILL_NAMES[] = {"easy", "normal", "hard", NULL};

enum { PATIENCE = 15 * TICKS_PER_SECOND };

static const Talent TALENTS[SKILL_COUNT] = {
    [SKILL_EASY] = {.reaction = 20,
                    .aim_spread = 500 * MILLI,
                    .timing_spread = 40,
                    .lapses = 8,
                    .alertness = 50,
                    .greed = 15,
                    .daring = 25},
    [SKILL_NORMAL] = {.reaction = 15,
                      .aim_spread = 300 * MILLI,
                      .timing_spread = 27,
                      .lapses = 5,
                      .alertness = 75,
                      .greed = 60,
                      .daring = 50},
    [SKILL_HARD] = {.reaction = 12,
                    .aim_spread = 150 * MILLI,
                    .timing_spread = 15,
                    .lapses = 3,
                    .alertness = 95,
                    .greed = 95,
                    .daring = 80},
};

struct Charts {
    const Level *level;
    Ledges direct, greedy, bold; /* Of a course; the last only where there are moves for it. */
};

struct Pilot {
    const Level *level;
    Charts *own_charts;                   /* NULL if they are borrowed. */
    const Ledges *safe_ways, *quick_ways; /* The second may be NULL. */
    int32_t chosen_at;                    /* The checkpoint at which it last chose between them. */
    Hands hands;
    Climber climber;
    Runner runner;
    uint32_t next_tick;    /* Of the World that it expects to see. */
    uint32_t wake_tick;    /* It does nothing before this. */
    int32_t best_standing; /* In this life, and when it was reached. */
    uint32_t best_tick;
};

/* Drops every plan, and takes a moment to see where it is. */
static void start_afresh(Pilot *pilot, const World *world) {
    climber_forget(&pilot->climber);
    runner_forget(&pilot->runner);
    pilot->wake_tick = world->tick + hands_reaction(&pilot->hands) / 2;
    pilot->chosen_at = INT32_MIN;
    pilot->best_standing = INT32_MIN;
    pilot->best_tick = world->tick;
}

Charts *charts_create(const Level *level) {
    Charts *charts = NEW(Charts);
    charts->level = level;
    if (level->mode == MODE_RUN) {
        charts->direct = ledges_map(level, (Taste){0});
        charts->greedy = ledges_map(level, (Taste){.greedy = true});
        if (rules_have_moves(level)) charts->bold = ledges_map(level, (Taste){.greedy = true, .bold = true});
    }
    return charts;
}

void charts_destroy(Charts *charts) {
    if (!charts) return;
    ledges_free(&charts->direct);
    ledges_free(&charts->greedy);
    ledges_free(&charts->bold);
    free(charts);
}

Pilot *pilot_create_with(const Charts *charts, Skill skill, uint64_t seed) {
    Pilot *pilot = NEW(Pilot);
    *pilot =
        (Pilot){.level = charts->level, .hands = {&TALENTS[skill], .rng = {seed}}, .next_tick = UINT32_MAX};
    if (charts->level->mode == MODE_RUN)
        pilot->runner.ledges = pilot->safe_ways =
            rng_percent(&pilot->hands.rng, TALENTS[skill].greed) ? &charts->greedy : &charts->direct;
    pilot->quick_ways = charts->bold.items ? &charts->bold : NULL;
    return pilot;
}

Pilot *pilot_create(const Level *level, Skill skill, uint64_t seed) {
    Charts *charts = charts_create(level);
    Pilot *pilot = pilot_create_with(charts, skill, seed);
    pilot->own_charts = charts;
    return pilot;
}

void pilot_destroy(Pilot *pilot) {
    if (!pilot) return;
    charts_destroy(pilot->own_charts);
    free(pilot);
}

/* Anew at each checkpoint, so that equals do not keep in step. Some levels have no safe way. */
static void choose_ways(Pilot *pilot, const World *world) {
    int ledge = ledges_underfoot(pilot->safe_ways, world);
    if (ledge == LEDGE_NONE) return;
    if (pilot->chosen_at == world->run.checkpoint &&
        (pilot->runner.ledges->bold || pilot->safe_ways->items[ledge].cost != LEDGE_NO_WAY))
        return;
    bool dares = rng_percent(&pilot->hands.rng, pilot->hands.talent->daring) ||
                 pilot->safe_ways->items[ledge].cost == LEDGE_NO_WAY;
    pilot->runner.ledges = dares ? pilot->quick_ways : pilot->safe_ways;
    pilot->runner.cost = LEDGE_NO_WAY;
    pilot->best_standing = INT32_MIN;
    pilot->chosen_at = world->run.checkpoint;
}

static bool is_stuck(Pilot *pilot, const World *world) {
    int32_t standing = pilot->level->mode == MODE_RUN ? -pilot->runner.cost : world->at.y / UNIT;
    if (standing > pilot->best_standing) {
        pilot->best_standing = standing;
        pilot->best_tick = world->tick;
    }
    return world->tick - pilot->best_tick > PATIENCE;
}

static Input steer(Pilot *pilot, const World *world) {
    bool in_control = world->status == STATUS_RUNNING && world->state != STATE_HIT && !party_has_hold(world);
    if (!in_control || world->tick != pilot->next_tick) start_afresh(pilot, world);
    pilot->next_tick = world->tick + 1;
    if (!in_control || world->tick < pilot->wake_tick) return (Input){0};
    if (pilot->quick_ways) choose_ways(pilot, world);
    /* Where a death is final, there is nothing to gain by giving up. */
    if (is_stuck(pilot, world) && world->rules != RULES_CLASSIC) return (Input){.retry = !world->retry_held};
    return pilot->level->mode == MODE_RUN
               ? runner_steer(&pilot->runner, &pilot->hands, pilot->level, world)
               : climber_steer(&pilot->climber, &pilot->hands, pilot->level, world);
}

/* It saves a bubble for a bolt, and uses anything else as soon as it has seen what it is. */
static bool wants_item(const Pilot *pilot, const World *world) {
    const PartyState *party = &world->party;
    uint32_t reaction = 2 * (uint32_t)pilot->hands.talent->reaction;
    if (party->held == ITEM_BUBBLE)
        return party->bolt_tick && world->tick + WARNING_TICKS >= party->bolt_tick + reaction;
    return party->held && world->tick + HOLD_TICKS >= party->held_until + reaction;
}

Input pilot_steer(Pilot *pilot, const World *world) {
    Input input = steer(pilot, world);
    input.item = wants_item(pilot, world);
    return input;
}

uint64_t pilot_imagined_steps(const Pilot *pilot) {
    return pilot->hands.imagined_steps;
}
