/* Who beat whom, and when a race ends. Everything is counted in World ticks, never in wall time. */
#pragma once

#include "shared/world/world.h"

enum {
    RACERS_MAX = 64,
    FINISH_WINDOW_MIN = 30 * TICKS_PER_SECOND,
    TIME_LIMIT_USUAL = 10 * 60 * TICKS_PER_SECOND,
    TIME_LIMIT_MAX = 3 * 60 * 60 * TICKS_PER_SECOND,
};

typedef struct {
    uint32_t place;       /* From 1; equals share one. */
    uint32_t finish_tick; /* 0 for a racer who did not finish. */
    uint32_t score, deaths;
    Fixed furthest;
} Outcome;

/* Without a place yet. */
Outcome outcome_of(const World *world);
bool outcome_equal(const Outcome *a, const Outcome *b);
void outcome_serialize(Wire *wire, Outcome *outcome);

/* Gives each its place: by finish tick, then score, then fewer deaths; then the rest, by how far they came.
 */
void standings_place(Outcome *const outcomes[], int count);
/* The tick at which every World is judged. `winner_tick` is 0 while nobody has finished. */
uint32_t standings_end_tick(uint32_t winner_tick, uint32_t time_limit);
/* For a level that the solver finishes in `solved_ticks`, or 0 if it was not asked. */
uint32_t standings_time_limit(uint32_t solved_ticks);
/* What a race adds to a racer's total in a cup. */
uint32_t standings_cup_points(const Outcome *outcome);
