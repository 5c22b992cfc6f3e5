#include "shared/race/standings.h"

#include "shared/base/memory.h"

Outcome outcome_of(const World *world) {
    return (Outcome){.finish_tick = world->status == STATUS_FINISHED ? world->tick : 0,
                     .score = world->score,
                     .deaths = world->deaths,
                     .furthest = world->furthest};
}

bool outcome_equal(const Outcome *a, const Outcome *b) {
    return a->place == b->place && a->finish_tick == b->finish_tick && a->score == b->score &&
           a->deaths == b->deaths && a->furthest == b->furthest;
}

void outcome_serialize(Wire *wire, Outcome *outcome) {
    outcome->place = wire_varint(wire, "place", outcome->place, RACERS_MAX);
    outcome->finish_tick = wire_varint(wire, "finish tick", outcome->finish_tick, TIME_LIMIT_MAX);
    outcome->score = wire_varint(wire, "score", outcome->score, INT32_MAX);
    outcome->deaths = wire_varint(wire, "deaths", outcome->deaths, TIME_LIMIT_MAX);
    outcome->furthest = (Fixed)wire_varint(wire, "furthest", (uint32_t)outcome->furthest, INT32_MAX);
}

static bool beats(const Outcome *a, const Outcome *b) {
    if (!a->finish_tick) return !b->finish_tick && a->furthest > b->furthest;
    if (a->finish_tick != b->finish_tick) return !b->finish_tick || a->finish_tick < b->finish_tick;
    return a->score != b->score ? a->score > b->score : a->deaths < b->deaths;
}

void standings_place(Outcome *const outcomes[], int count) {
    for (int i = 0; i < count; i++) {
        outcomes[i]->place = 1;
        for (int other = 0; other < count; other++) outcomes[i]->place += beats(outcomes[other], outcomes[i]);
    }
}

uint32_t standings_end_tick(uint32_t winner_tick, uint32_t time_limit) {
    if (winner_tick == 0) return time_limit;
    return min_u32(winner_tick + max_u32(winner_tick / 2, FINISH_WINDOW_MIN), time_limit);
}

uint32_t standings_time_limit(uint32_t solved_ticks) {
    return min_u32(max_u32(3 * solved_ticks, TIME_LIMIT_USUAL), TIME_LIMIT_MAX);
}

uint32_t standings_cup_points(const Outcome *outcome) {
    static const uint32_t points[] = {15, 12, 10, 8, 7, 6, 5, 4, 3, 2};
    if (!outcome->finish_tick) return 0;
    return outcome->place <= COUNT_OF(points) ? points[outcome->place - 1] : 1;
}
