/* A data folder for each test, and made-up races to put in it. */
#pragma once

#include "server/store/boards.h"
#include "tests/unit/check.h"

typedef struct {
    Path folder;
    Database *database;
    Error error;
} Fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);
#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

/* A list ends with {0}. A racer's key is the first letter of their name. */
typedef struct {
    const char *name;
    uint32_t finish_tick, score;
    bool bot;
} Runner;
#define RUNNERS(...) ((const Runner[]){__VA_ARGS__, {0}})

PlayerKey key_of(const char *name);
/* Each `level` number is another level. The race began `second` seconds into 2030. */
RaceRecord *make_race(int level, Rules rules, int second, const Runner runners[]);
Board board_for(int level, Rules rules);
int count_replays(const char *folder);
