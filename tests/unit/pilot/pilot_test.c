#include <glob.h>
#include <stdlib.h>

#include "shared/formats/level_file.h"
#include "tests/unit/pilot/trial.h"
#include "tests/unit/world/sandbox.h"

/* The full table is the balance benchmark's. */
TEST(races_are_decisive_on_a_sample_of_seeds) {
    enum { SEEDS = 30 };
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Balance balance = trial_balance(mode, 1, SEEDS);
        assert_true(100 * balance.ties <= 10 * SEEDS);
        assert_true(100 * balance.hard_wins >= 90 * SEEDS);
        assert_true(100 * balance.easy_finishes >= 95 * SEEDS);
        assert_true(balance.ticks[SKILL_HARD] < balance.ticks[SKILL_NORMAL]);
        assert_true(balance.ticks[SKILL_NORMAL] < balance.ticks[SKILL_EASY]);
        assert_true(balance.deaths[SKILL_HARD] < balance.deaths[SKILL_EASY]);
    }
}

TEST(every_shipped_level_but_the_playground_is_solved_and_finished_by_every_bot) {
    glob_t found;
    int raceable[MODE_COUNT] = {0};
    assert_int_equal(glob("client/assets/levels/*.level", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        Error error;
        Level *level = level_load(path, &error);
        assert_non_null(level);
        assert_int_equal(level->has_finish, !strstr(path, "playground"));
        raceable[level->mode] += level->has_finish;
        if (level->has_finish && trial_solve(level) == 0) fail_msg("%s is not solved", path);
        for (Skill skill = 0; level->has_finish && skill < SKILL_COUNT; skill++)
            if (trial_fly(level, skill, 1).status != STATUS_FINISHED)
                fail_msg("the %s bot does not finish %s", SKILL_NAMES[skill], path);
        level_destroy(level);
    }
    assert_true(raceable[MODE_CLIMB] >= 3 && raceable[MODE_RUN] >= 3);
    globfree(&found);
}

TEST(a_seed_decides_a_bots_race) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Level *level = level_generate(mode, LENGTH_SHORT, 7);
        World first = trial_fly(level, SKILL_EASY, 1), again = trial_fly(level, SKILL_EASY, 1);
        World other = trial_fly(level, SKILL_EASY, 2);
        assert_int_equal(world_hash(&first), world_hash(&again));
        assert_int_not_equal(world_hash(&first), world_hash(&other));
        level_destroy(level);
    }
}

TEST(a_bot_that_shares_a_map_races_as_if_alone) {
    Level *level = level_generate(MODE_RUN, LENGTH_SHORT, 7);
    Charts *charts = charts_create(level);
    Pilot *first = pilot_create_with(charts, SKILL_HARD, 2),
          *second = pilot_create_with(charts, SKILL_HARD, 1);
    pilot_destroy(first);
    World alone = trial_fly(level, SKILL_HARD, 1), world = world_start(level, RULES_RACE);
    for (uint32_t tick = 0; tick < alone.tick; tick++) world_step(&world, level, pilot_steer(second, &world));
    assert_int_equal(world_hash(&world), world_hash(&alone));
    pilot_destroy(second);
    charts_destroy(charts);
    level_destroy(level);
}

TEST(bots_press_keys_as_a_person_could) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Level *level = level_generate(mode, LENGTH_LONG, 3);
        Pilot *pilot = pilot_create(level, SKILL_HARD, 3);
        World world = world_start(level, RULES_RACE);
        uint32_t changes = 0;
        for (uint8_t before = INPUT_NEUTRAL; !world_is_over(&world) && world.tick < TRIAL_TICKS_MAX;) {
            Input input = pilot_steer(pilot, &world);
            assert_true(input.accel == 0 || abs(input.accel) == ACCEL_MAX);
            assert_true(mode == MODE_RUN || !input.jump);
            changes += input_pack(input) != before;
            before = input_pack(input);
            world_step(&world, level, input);
        }
        assert_in_range(changes * TICKS_PER_SECOND / world.tick, 1, 3);
        pilot_destroy(pilot);
        level_destroy(level);
    }
}

TEST(a_bot_carries_on_after_its_world_jumps) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Level *level = level_generate(mode, LENGTH_SHORT, 5);
        Pilot *pilot = pilot_create(level, SKILL_NORMAL, 5);
        World world = world_start(level, RULES_RACE), saved = world;
        for (int i = 0; !world_is_over(&world) && i < TRIAL_TICKS_MAX; i++) {
            if (i == 200) saved = world;
            if (i == 700) world = saved;
            for (int lost = 0; i == 900 && lost < 300; lost++) world_step(&world, level, NEUTRAL);
            world_step(&world, level, pilot_steer(pilot, &world));
        }
        assert_int_equal(world.status, STATUS_FINISHED);
        pilot_destroy(pilot);
        level_destroy(level);
    }
}

/* Frees the sandbox. */
static uint32_t deaths_in_twenty_seconds(Sandbox box) {
    Pilot *pilot = pilot_create(box.level, SKILL_HARD, 1);
    for (int i = 0; i < 20 * TICKS_PER_SECOND; i++) sandbox_play(&box, pilot_steer(pilot, &box.world), 1);
    pilot_destroy(pilot);
    sandbox_free(&box);
    return box.world.deaths;
}

TEST(a_stuck_bot_retries_unless_that_would_be_final) {
    for (Rules rules = 0; rules < RULES_COUNT; rules++) {
        assert_int_equal(deaths_in_twenty_seconds(sandbox_tower(rules, "")), rules != RULES_CLASSIC);
        assert_int_equal(deaths_in_twenty_seconds(sandbox_course(rules, "0 1", "####\n..#F\n####")),
                         rules != RULES_CLASSIC);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(races_are_decisive_on_a_sample_of_seeds),
        cmocka_unit_test(every_shipped_level_but_the_playground_is_solved_and_finished_by_every_bot),
        cmocka_unit_test(a_seed_decides_a_bots_race),
        cmocka_unit_test(a_bot_that_shares_a_map_races_as_if_alone),
        cmocka_unit_test(bots_press_keys_as_a_person_could),
        cmocka_unit_test(a_bot_carries_on_after_its_world_jumps),
        cmocka_unit_test(a_stuck_bot_retries_unless_that_would_be_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
