#include "tests/unit/pilot/trial.h"

#include "shared/pilot/solver.h"
#include "shared/race/standings.h"

World trial_fly(const Level *level, Skill skill, uint64_t seed) {
    Pilot *pilot = pilot_create(level, skill, seed);
    World world = world_start(level, RULES_RACE);
    while (!world_is_over(&world) && world.tick < TRIAL_TICKS_MAX)
        world_step(&world, level, pilot_steer(pilot, &world));
    pilot_destroy(pilot);
    return world;
}

static uint32_t confirm(const Level *level, bool plainly) {
    Tape route = {0};
    Error error;
    World world = world_start(level, RULES_RACE);
    bool solved = (plainly ? solve_level_plainly : solve_level)(level, &route, &error);
    unsigned events = 0;
    for (uint32_t tick = 1; tick <= tape_ticks(&route); tick++)
        events |= world_step(&world, level, tape_at(&route, tick)).events;
    solved &= !plainly || !(events & EVENTS_OF_MOVES);
    solved =
        solved && world.status == STATUS_FINISHED && world.deaths == 0 && world.tick == tape_ticks(&route);
    tape_free(&route);
    return solved ? world.tick : 0;
}

uint32_t trial_solve(const Level *level) {
    return confirm(level, false);
}

uint32_t trial_solve_plainly(const Level *level) {
    return confirm(level, true);
}

static void add_race(Balance *balance, const Level *level, uint64_t seed) {
    World worlds[SKILL_COUNT];
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        worlds[skill] = trial_fly(level, skill, seed * 4 + skill);
        balance->ticks[skill] += worlds[skill].tick;
        balance->deaths[skill] += worlds[skill].deaths;
    }
    uint32_t easy = worlds[SKILL_EASY].tick, hard = worlds[SKILL_HARD].tick;
    balance->races++;
    balance->ties += trial_fly(level, SKILL_HARD, seed * 4 + SKILL_COUNT).tick == hard;
    balance->hard_wins += hard < easy;
    balance->easy_finishes +=
        worlds[SKILL_EASY].status == STATUS_FINISHED && easy <= standings_end_tick(hard, TRIAL_TICKS_MAX);
}

Balance trial_balance(Mode mode, uint32_t generator, int seeds) {
    Balance balance = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        Level *level = level_generate_from(
            &(LevelOrigin){.mode = mode, .length = LENGTH_NORMAL, .seed = seed, .generator = generator});
        add_race(&balance, level, seed);
        level_destroy(level);
    }
    return balance;
}

Shortcuts trial_shortcuts(Mode mode, Length length, int seeds) {
    Shortcuts sums = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        LevelOrigin origin = {.mode = mode, .length = length, .seed = seed, .generator = 2};
        Level *level = level_generate_from(&origin),
              *bare = level_draft(&origin, &(Draft){.safe_ways_only = true});
        uint32_t quick = trial_solve(level), safe = trial_solve(bare), plain = trial_solve_plainly(level);
        sums.quick_ticks += quick;
        sums.safe_ticks += safe;
        sums.plain_ticks += plain;
        sums.unsolved += !quick || !safe || !plain;
        level_destroy(level);
        level_destroy(bare);
    }
    return sums;
}

Variety trial_variety(Mode mode, int seeds) {
    Variety variety = {0};
    uint64_t all = 0, latest[3] = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)seeds; seed++) {
        Draft draft = {0};
        level_destroy(level_draft(
            &(LevelOrigin){.mode = mode, .length = LENGTH_NORMAL, .seed = seed, .generator = 2}, &draft));
        all |= latest[seed % 3] = draft.kinds_used;
        variety.kinds = draft.kind_count;
        variety.most_in_three =
            max_i32(variety.most_in_three, __builtin_popcountll(latest[0] | latest[1] | latest[2]));
    }
    variety.seen = __builtin_popcountll(all);
    return variety;
}
