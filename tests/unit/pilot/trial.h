/* Whole races without a server, for the tests and the benchmark of generators, bots and the solver. */
#pragma once

#include "shared/level/generate/generate.h"
#include "shared/pilot/pilot.h"

enum { TRIAL_TICKS_MAX = 10 * 60 * TICKS_PER_SECOND };

/* The World in which a bot's race ends. */
World trial_fly(const Level *level, Skill skill, uint64_t seed);
/* The solver's finish tick, if playing its route finishes on the last input without a death; otherwise 0. */
uint32_t trial_solve(const Level *level);
/* The same, and 0 too if the route has any of the moves of rules 2. */
uint32_t trial_solve_plainly(const Level *level);

/* Counts and sums over generated levels of normal length. */
typedef struct {
    int races;
    int ties;          /* Two hard bots finish on the same tick. */
    int hard_wins;     /* Against an easy bot. */
    int easy_finishes; /* Within the finishing window that the hard bot opens. */
    uint64_t ticks[SKILL_COUNT], deaths[SKILL_COUNT];
} Balance;

/* On seeds 1 to `seeds`. */
Balance trial_balance(Mode mode, uint32_t generator, int seeds);

/* Sums of the solver's times on generator 2's levels. */
typedef struct {
    uint64_t quick_ticks; /* With every move. */
    uint64_t safe_ticks;  /* With every move too, but the quick ways taken out of the level. */
    uint64_t plain_ticks; /* With no new move. */
    int unsolved;
} Shortcuts;

Shortcuts trial_shortcuts(Mode mode, Length length, int seeds);

/* Kinds of section in generator 2's levels of normal length. */
typedef struct {
    int kinds, seen;
    int most_in_three; /* Of any three seeds in a row. */
} Variety;

Variety trial_variety(Mode mode, int seeds);
