#include "shared/base/memory.h"
#include "shared/pilot/solver.h"
#include "tests/crowded_tower.h"
#include "tests/unit/pilot/trial.h"
#include "tests/unit/world/sandbox.h"

/* Frees the level. */
static void check_solved(Level *level) {
    Error error;
    assert_true(level_seal(level, &error));
    assert_int_not_equal(trial_solve(level), 0);
    level_destroy(level);
}

static void check_refused(Sandbox box, const char *cause) {
    Tape route = {0};
    Error error;
    assert_false(solve_level(box.level, &route, &error));
    assert_contains(error.text, cause);
    assert_int_equal(tape_ticks(&route), 0);
    sandbox_free(&box);
}

TEST(generated_levels_are_solved) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        for (uint64_t seed = 1; seed <= 12; seed++)
            check_solved(level_generate(mode, seed % LENGTH_COUNT, seed));
}

TEST(a_way_that_leads_away_from_the_finish_is_found) {
    check_solved(sandbox_course(RULES_RACE, "18 1",
                                "....................\n"
                                "..................F.\n"
                                "==######..##########\n"
                                "....................\n"
                                "==.......^..........\n"
                                "....#...............\n"
                                "##########...#######")
                     .level);
}

TEST(jumps_with_a_window_of_a_few_ticks_are_found) {
    check_solved(sandbox_course(RULES_RACE, "0 1", ".....^^....F\n############").level);
    check_solved(sandbox_course(RULES_RACE, "0 2", "............\n#####......F\n#####....###").level);
}

TEST(a_finish_in_the_air_down_a_pit_or_at_the_start_is_reached) {
    check_solved(sandbox_course(RULES_RACE, "0 1", "...F\n....\n....\n####").level);
    check_solved(sandbox_course(RULES_RACE, "0 3", "....\n#...\n#...\n#F..").level);
    check_solved(sandbox_course(RULES_RACE, "0 1", "F\n#").level);
    check_solved(sandbox_tower(RULES_RACE, "castle 0 0").level);
}

TEST(a_tower_that_needs_its_spring_is_solved) {
    check_solved(sandbox_tower(RULES_RACE, "platform 2 5 static\nspring 9 1\ncastle 4 13").level);
}

TEST(the_largest_course_is_solved_from_right_to_left) {
    Error error;
    Level *level = level_create_course(COLUMNS_MAX, ROWS_MAX, &error);
    for (int column = 0; column < COLUMNS_MAX; column++)
        if (column % 9 < 6 || column > COLUMNS_MAX - 9) level_set_cell(level, column, 0, CELL_BLOCK);
    level_set_cell(level, 0, 1, CELL_FINISH);
    level->start = (Point){(COLUMNS_MAX - 1) * UNIT, UNIT};
    check_solved(level);
}

TEST(the_tallest_course_is_solved_by_jumps_at_full_height) {
    Error error;
    Level *level = level_create_course(12, ROWS_MAX, &error);
    for (int row = 0; row < ROWS_MAX - 2; row += 2) level_set_cell(level, row % 4 ? 3 : 6, row, CELL_BLOCK);
    level_set_cell(level, 6, ROWS_MAX - 3, CELL_FINISH);
    level->start = (Point){6 * UNIT, UNIT};
    check_solved(level);
}

TEST(the_tallest_tower_is_solved) {
    Error error;
    Level *level = level_create_tower();
    for (int i = 1; i < OBJECTS_MAX; i++) {
        Object platform = {(1 + i * 5 % 9) * UNIT, i * 3900 * MILLI, i % 3 == 0, 1, 0};
        assert_true(level_add_object(level, OBJECT_PLATFORM, platform, &error));
        assert_true(level_add_object(level, OBJECT_SQUIRREL,
                                     (Object){.x = i % 7 * UNIT, .y = platform.y + 2 * UNIT}, &error));
    }
    level->tower.castle = (Point){UNIT, OBJECTS_MAX * 3900 * MILLI};
    check_solved(level);
}

TEST(a_level_with_no_way_through_is_refused) {
    check_refused(sandbox_course(RULES_RACE, "0 1", "...\n###"), "no finish");
    check_refused(sandbox_course(RULES_RACE, "0 1", "###\n.#F\n###"), "found no way to the finish");
    check_refused(sandbox_tower(RULES_RACE, "castle 5 7"), "found no way to the castle");
}

TEST(a_crowded_tower_is_given_up_at_the_limit_of_work) {
    check_refused((Sandbox){.level = crowded_tower()}, "limit of work");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_levels_are_solved),
        cmocka_unit_test(a_way_that_leads_away_from_the_finish_is_found),
        cmocka_unit_test(jumps_with_a_window_of_a_few_ticks_are_found),
        cmocka_unit_test(a_finish_in_the_air_down_a_pit_or_at_the_start_is_reached),
        cmocka_unit_test(a_tower_that_needs_its_spring_is_solved),
        cmocka_unit_test(the_largest_course_is_solved_from_right_to_left),
        cmocka_unit_test(the_tallest_course_is_solved_by_jumps_at_full_height),
        cmocka_unit_test(the_tallest_tower_is_solved),
        cmocka_unit_test(a_level_with_no_way_through_is_refused),
        cmocka_unit_test(a_crowded_tower_is_given_up_at_the_limit_of_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
