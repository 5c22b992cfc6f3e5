#include "shared/base/memory.h"
#include "shared/os/file.h"
#include "shared/pilot/pilot.h"
#include "tests/crowded_tower.h"
#include "tests/unit/replay/sample_race.h"

static Buffer encoded(const Replay *replay) {
    Buffer file = {0};
    replay_encode(replay, &file);
    return file;
}

static bool verifies(Bytes file, Error *error) {
    Replay replay;
    bool ok = replay_decode(&replay, file, error) && replay_verify(&replay, error);
    replay_free(&replay);
    return ok;
}

/* Encodes it afresh, so that the checksum is right and only the simulation can tell. */
static void assert_exposed(const Replay *replay, const char *words) {
    Error error;
    Buffer file = encoded(replay);
    assert_false(verifies(buffer_bytes(&file), &error));
    assert_contains(error.text, words);
    buffer_free(&file);
}

TEST(every_replay_simulates_to_its_results_and_is_small) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Error error;
        Replay replay = sample_race((Mode)(seed % MODE_COUNT), LENGTH_NORMAL, seed, 2 + (int)seed % 5);
        Buffer file = encoded(&replay);
        uint64_t ticks = 0;
        for (int i = 0; i < replay.racer_count; i++) ticks += tape_ticks(&replay.racers[i].inputs);
        assert_true(verifies(buffer_bytes(&file), &error));
        assert_true(file.size * 60 * TICKS_PER_SECOND <= 2000 * ticks); /* 2 KB a player-minute. */
        buffer_free(&file);
        replay_free(&replay);
    }
}

TEST(any_changed_byte_and_any_cut_fails) {
    Error error;
    Replay replay = sample_race(MODE_CLIMB, LENGTH_SHORT, 1, 2);
    Buffer file = encoded(&replay);
    for (size_t at = 0; at < file.size; at++) {
        assert_false(verifies((Bytes){file.data, at}, &error));
        file.data[at] ^= 1;
        assert_false(verifies(buffer_bytes(&file), &error));
        file.data[at] ^= 1;
    }
    buffer_free(&file);
    replay_free(&replay);
}

TEST(a_forged_time_place_or_input_fails_even_with_a_true_checksum) {
    Replay replay = sample_race(MODE_RUN, LENGTH_SHORT, 1, 3);
    ReplayRacer *racer = &replay.racers[SKILL_COUNT - 1];
    racer->outcome.finish_tick--;
    assert_exposed(&replay, "Racer 3");
    racer->outcome.finish_tick++;
    racer->outcome.place++;
    assert_exposed(&replay, "Racer 3");
    racer->outcome.place--;
    tape_append(&racer->inputs, (Input){0}, 1);
    assert_exposed(&replay, "after their race was over");
    tape_truncate(&racer->inputs, racer->outcome.finish_tick);
    memset(racer->inputs.packed.data + 30, INPUT_NEUTRAL, 30);
    assert_exposed(&replay, "do not give the recorded result");
    replay_free(&replay);
}

TEST(a_newer_format_or_newer_rules_are_refused_by_name) {
    Error error;
    Replay replay = sample_race(MODE_CLIMB, LENGTH_SHORT, 1, 1);
    replay.stage->rules_version = RULES_VERSION + 1;
    assert_exposed(&replay, "needs rules version 3 and this build has version 2; update Hoprace");
    replay.stage->rules_version = 2;
    assert_exposed(&replay, "its level is not one for rules version 2");
    Buffer file = encoded(&replay);
    file.data[strlen("HOPRPLAY")] = REPLAY_FORMAT_VERSION + 1;
    assert_false(verifies(buffer_bytes(&file), &error));
    assert_contains(error.text, "format 3 and this build reads format 2");
    buffer_free(&file);
    replay_free(&replay);
}

TEST(a_ghost_verifies_alone) {
    Error error;
    Replay replay = sample_race(MODE_CLIMB, LENGTH_SHORT, 2, 3), ghost = replay_extract(&replay, 0);
    assert_true(replay_verify(&ghost, &error));
    assert_int_equal(ghost.racers[0].outcome.finish_tick, replay.racers[0].outcome.finish_tick);
    replay_free(&ghost);
    replay_free(&replay);
}

/* These files were saved by releases 1 and 2. They must verify for ever, and so pin the formats and the
 * rules. */
TEST(released_replays_still_verify) {
    static const char *const paths[] = {
        "tests/unit/replay/version-1-climb" REPLAY_ENDING, "tests/unit/replay/version-1-run" REPLAY_ENDING,
        "tests/unit/replay/version-2-climb" REPLAY_ENDING, "tests/unit/replay/version-2-run" REPLAY_ENDING};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        Buffer file = {0};
        if (!file_read(paths[i], &file, &error) || !verifies(buffer_bytes(&file), &error))
            fail_msg("%s", error.text);
        buffer_free(&file);
    }
}

TEST(what_could_not_be_read_back_is_not_written) {
    Replay replay = sample_race(MODE_RUN, LENGTH_SHORT, 1, 1);
    Buffer file = {0};
    replay.racers[0].outcome.place = RACERS_MAX + 1;
    assert_false(replay_encode(&replay, &file));
    assert_int_equal(file.size, 0);
    buffer_free(&file);
    replay_free(&replay);
}

TEST(hours_in_a_crowd_of_objects_are_refused_and_a_minute_is_not) {
    Error error;
    Replay replay = {.stage = stage_create(crowded_tower(), &(LevelOrigin){0}, RULES_RACE, TIME_LIMIT_MAX)};
    Tape inputs = {0};
    tape_append(&inputs, (Input){0}, 60 * TICKS_PER_SECOND);
    World world = world_start(replay.stage->level, RULES_RACE);
    while (world.tick < tape_ticks(&inputs)) world_step(&world, replay.stage->level, (Input){0});
    Outcome outcome = outcome_of(&world);
    outcome.place = 1;
    replay_add_racer(&replay, &(Entrant){0}, &outcome, &inputs);
    assert_true(replay_verify(&replay, &error));

    tape_append(&inputs, (Input){0}, TIME_LIMIT_MAX - tape_ticks(&inputs));
    while (replay.racer_count < RACERS_MAX) replay_add_racer(&replay, &(Entrant){0}, &outcome, &inputs);
    assert_false(replay_verify(&replay, &error));
    assert_contains(error.text, "limit of work");
    tape_free(&inputs);
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_replay_simulates_to_its_results_and_is_small),
        cmocka_unit_test(any_changed_byte_and_any_cut_fails),
        cmocka_unit_test(a_forged_time_place_or_input_fails_even_with_a_true_checksum),
        cmocka_unit_test(a_newer_format_or_newer_rules_are_refused_by_name),
        cmocka_unit_test(a_ghost_verifies_alone),
        cmocka_unit_test(released_replays_still_verify),
        cmocka_unit_test(what_could_not_be_read_back_is_not_written),
        cmocka_unit_test(hours_in_a_crowd_of_objects_are_refused_and_a_minute_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
