#include "shared/pilot/medals.h"

#include "shared/pilot/pilot.h"

enum {
    PACE_RUNS = 3,
    PACE_TICKS_MAX = 180 * TICKS_PER_SECOND,
    PIECES_MAX = 400, /* These two keep the runs within a few frames. */
    CELLS_MAX = 16384,
    ROUNDING_TICKS = TICKS_PER_SECOND / 2,
};

/* Where there are quick ways, bronze must still be within reach of the safe one. */
static const uint32_t PERCENT_OF_PACE[RULES_VERSION][MEDAL_NONE] = {{100, 115, 150}, {100, 125, 185}};

static bool is_modest(const Level *level) {
    int pieces = 0;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) pieces += level->tower.objects[kind].count;
    return pieces <= PIECES_MAX && level->course.columns * level->course.rows <= CELLS_MAX;
}

/* The best of a few runs by a hard bot, or PACE_TICKS_MAX. */
static uint32_t find_pace(const Level *level) {
    Charts *charts = charts_create(level);
    uint32_t pace = PACE_TICKS_MAX;
    for (uint64_t seed = 1; seed <= PACE_RUNS; seed++) {
        Pilot *pilot = pilot_create_with(charts, SKILL_HARD, seed);
        World world = world_start(level, RULES_RACE);
        while (!world_is_over(&world) && world.tick < pace)
            world_step(&world, level, pilot_steer(pilot, &world));
        pace = world.tick;
        pilot_destroy(pilot);
    }
    charts_destroy(charts);
    return pace;
}

MedalTimes medal_times(const Level *level) {
    MedalTimes times = {0};
    const uint32_t *percents = PERCENT_OF_PACE[rules_version_of(level) - 1];
    uint32_t pace = level->has_finish && is_modest(level) ? find_pace(level) : PACE_TICKS_MAX;
    for (Medal medal = 0; pace < PACE_TICKS_MAX && medal < MEDAL_NONE; medal++)
        times.ticks[medal] =
            (pace * percents[medal] / 100 + ROUNDING_TICKS - 1) / ROUNDING_TICKS * ROUNDING_TICKS;
    return times;
}

Medal medal_for(const MedalTimes *times, uint32_t finish_tick) {
    Medal medal = MEDAL_GOLD;
    while (medal < MEDAL_NONE && (finish_tick == 0 || finish_tick > times->ticks[medal])) medal++;
    return medal;
}
