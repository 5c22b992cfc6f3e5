/* What does a World's step cost, on a short level and on one at the size limits? Exits with 1 if too much. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "shared/base/rng.h"
#include "shared/level/generate/generate.h"
#include "shared/pilot/solver.h"

enum { STEPS = 10 * 1000 * 1000, NANOSECONDS_MAX = 100 };

/* The most of every object, over the greatest height. */
static Level *largest_tower(Error *error) {
    static const Fixed lifts[OBJECT_KINDS] = {0, UNIT, 5 * UNIT / 2, 3 * UNIT / 2};
    const Fixed spacing = 3900 * MILLI;
    Level *level = level_create_tower();
    Rng rng = {1};
    level->tower.castle = (Point){TOWER_WIDTH / 2, TOWER_TOP - UNIT};
    for (int i = 1; i <= OBJECTS_MAX; i++) {
        for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
            Object object = {.x = rng_between(&rng, 1000, 9000) * MILLI, .y = i * spacing + lifts[kind]};
            object.moving = kind == OBJECT_PLATFORM && i % 3 == 0;
            object.crumbles = kind == OBJECT_PLATFORM;
            level_add_object(level, kind, object, error);
        }
    }
    return level;
}

/* Solid ground with gaps, spikes and the most coins. */
static Level *largest_course(Error *error) {
    const int ground = ROWS_MAX / 2;
    Level *level = level_create_course(COLUMNS_MAX, ROWS_MAX, error);
    level->start = (Point){0, ground * UNIT};
    for (int column = 0; column < COLUMNS_MAX; column++) {
        for (int row = 0; row < ground && column % 16 / 2 != 2; row++)
            level_set_cell(level, column, row, CELL_BLOCK);
        if (column % 16 == 11) level_set_cell(level, column, ground, CELL_SPIKE);
        if (column % 4 == 0) level_set_cell(level, column, ground + 1, CELL_COIN);
    }
    level_set_cell(level, COLUMNS_MAX - 1, ground, CELL_FINISH);
    return level;
}

/* Plays the solved route over and over, and frees the level. */
static bool measure(const char *name, Level *level) {
    Error error;
    Tape route = {0};
    bool met = level_seal(level, &error) && solve_level(level, &route, &error);
    if (!met) printf("%s: %s\n", name, error.text);

    double steps = 0;
    clock_t start = clock();
    while (met && steps < STEPS) {
        World world = world_start(level, RULES_RACE);
        for (uint32_t tick = 1; tick <= tape_ticks(&route); tick++)
            world_step(&world, level, tape_at(&route, tick));
        met = world.status == STATUS_FINISHED;
        steps += world.tick;
    }
    double nanoseconds = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / steps;
    met = met && nanoseconds <= NANOSECONDS_MAX;
    printf("%-28s %5.1f ns of CPU a step, %5.1f million steps a second (at most %d ns)%s\n", name,
           nanoseconds, 1000 / nanoseconds, NANOSECONDS_MAX, met ? "" : "  MISSED");
    tape_free(&route);
    level_destroy(level);
    return met;
}

int main(void) {
    Error error;
    bool met = measure("climb, short", level_generate(MODE_CLIMB, LENGTH_SHORT, 1));
    met &= measure("climb, at the size limits", largest_tower(&error));
    met &= measure("run, short", level_generate(MODE_RUN, LENGTH_SHORT, 1));
    met &= measure("run, at the size limits", largest_course(&error));
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
