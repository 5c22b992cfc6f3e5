#include "client/profile/home_records.h"
#include "shared/level/generate/generate.h"
#include "tests/unit/scratch.h"

typedef struct {
    uint8_t person;
    uint32_t tick;
    bool bot;
} Finisher;

/* Its tapes are empty, so it would not verify: the records go by what a replay states. */
static Board save_race(const char *profile, uint64_t seed, const Finisher finishers[], int count) {
    LevelOrigin origin = {.source = SOURCE_SEED, .seed = seed};
    Replay replay = {.stage = stage_create(level_generate_from(&origin), &origin, RULES_RACE, 9000)};
    for (int i = 0; i < count; i++)
        replay_add_racer(
            &replay, &(Entrant){.name = "Pip", .key.bytes = {finishers[i].person}, .bot = finishers[i].bot},
            &(Outcome){.place = 1, .finish_tick = finishers[i].tick}, &(Tape){0});
    assert_true(profile_save_replay(profile, &replay, &(Path){0}, &(Error){0}));
    Board board = board_of(replay.stage);
    replay_free(&replay);
    return board;
}

static void each_person_has_their_best_on_that_level_alone(void **folder) {
    Board board = save_race(*folder, 1, (Finisher[]){{1, 900, false}, {2, 800, false}, {3, 500, true}}, 3);
    save_race(*folder, 1, (Finisher[]){{1, 850, false}, {2, 950, false}, {4, 0, false}}, 3);
    save_race(*folder, 2, (Finisher[]){{1, 100, false}}, 1);
    Path junk = path_join(*folder, "replays/junk" REPLAY_ENDING);
    assert_true(file_write(junk.text, (Bytes){(const uint8_t *)"junk", 4}, 0644, &(Error){0}));

    HomeRecords home = home_records_open(*folder, board, &(PlayerKey){.bytes = {1}});
    while (!home_records_read(&home)) continue;
    const Records *records = &home.records;
    assert_int_equal(records->count, 2);
    assert_true(records->best[0].finish_tick == 800 && records->best[1].finish_tick == 850);
    assert_true(records->has_own && records->own.rank == 2);
    home_records_free(&home);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_person_has_their_best_on_that_level_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
