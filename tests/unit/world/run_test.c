/* The rules of run that the reference traces cannot show: exact ties, new cells, and repairs to the original.
 */
#include "shared/world/run.h"
#include "tests/unit/world/sandbox.h"

static const char FLAT[] = "........\n########";

static Sandbox course(const char *start, const char *grid) {
    return sandbox_course(RULES_CLASSIC, start, grid);
}

/* One tick that tries to move by `velocity` from `at`. */
static unsigned nudge(Sandbox *box, Point at, Point velocity) {
    box->world.at = at;
    box->world.velocity = (Point){velocity.x, velocity.y + RUN_GRAVITY};
    return sandbox_play(box, NEUTRAL, 1);
}

TEST(damping_rounds_toward_zero_and_push_follows_accel) {
    for (int side = -1; side <= 1; side += 2) {
        Sandbox box = course("4 1", FLAT);
        sandbox_play(&box, (Input){.accel = (int8_t)(3 * side)}, 3);
        assert_int_equal(box.world.at.x, 4 * UNIT + side * (600 + 1140 + 1626));
        assert_int_equal(box.world.velocity.x, side * 1463);
        sandbox_play(&box, NEUTRAL, 100);
        assert_int_equal(box.world.velocity.x, 0);
        assert_int_equal(box.world.facing_right, side > 0);
        sandbox_free(&box);
    }
}

TEST(touching_blocks_on_the_right_and_top_only) {
    Sandbox box = course("1.2 1.2", "###\n#.#\n###");
    nudge(&box, (Point){UNIT + 5, UNIT + 5}, (Point){-5, -5});
    assert_int_equal(box.world.at.x, UNIT);
    assert_int_equal(box.world.at.y, UNIT);
    Point near = {3 * UNIT / 2 - 5, 3 * UNIT / 2 - 5};
    nudge(&box, near, (Point){5, 5});
    assert_memory_equal(&box.world.at, &near, sizeof near);
    nudge(&box, near, (Point){4, 4});
    assert_int_equal(box.world.at.x, near.x + 4);
    assert_int_equal(box.world.at.y, near.y + 4);
    sandbox_free(&box);
}

TEST(a_corner_met_diagonally_is_landed_on_or_slid_past) {
    Sandbox box = course("0 0", "...\n.#.\n...");
    nudge(&box, (Point){UNIT / 2 - 5, 2 * UNIT + 5}, (Point){10, -10});
    assert_int_equal(box.world.at.x, UNIT / 2 + 5);
    assert_int_equal(box.world.at.y, 2 * UNIT + 5);
    assert_true(box.world.run.grounded);
    nudge(&box, (Point){UNIT / 2 - 5, UNIT / 2 - 5}, (Point){10, 10});
    assert_int_equal(box.world.at.x, UNIT / 2 - 5);
    assert_int_equal(box.world.at.y, UNIT / 2 + 5);
    sandbox_free(&box);
}

TEST(the_boost_lasts_nine_ticks_at_most_and_does_not_resume) {
    static const struct {
        int held;
        Fixed height;
    } cases[] = {{1, 420000}, {8, 700000}, {9, 740000}, {25, 740000}};
    for (int i = 0; i < 4; i++) {
        Sandbox box = course("4 1", FLAT);
        assert_int_equal(sandbox_play(&box, JUMP, cases[i].held), EVENT_JUMP);
        sandbox_play(&box, NEUTRAL, 1);
        while (box.world.velocity.y > 0) sandbox_play(&box, JUMP, 1);
        assert_int_equal(box.world.at.y, UNIT + cases[i].height);
        sandbox_free(&box);
    }
}

TEST(a_jump_works_for_six_ticks_of_falling) {
    for (int fallen = 6; fallen <= 7; fallen++) {
        Sandbox box = course("0 1", "....\n#...");
        while (box.world.velocity.y == 0) sandbox_play(&box, RIGHT, 1);
        sandbox_play(&box, RIGHT, fallen - 1);
        assert_int_equal(box.world.state, STATE_WALK);
        assert_int_equal(sandbox_play(&box, JUMP, 1), fallen == 6 ? EVENT_JUMP : 0);
        sandbox_free(&box);
    }
}

TEST(the_sides_are_walls_at_any_height) {
    Sandbox box = course("1 500", "..\n##");
    sandbox_play(&box, RIGHT, 60);
    assert_in_range(box.world.at.x, 3 * UNIT / 2 - 2000, 3 * UNIT / 2 - 1);
    sandbox_play(&box, LEFT, 90);
    assert_in_range(box.world.at.x, 0, 1999);
    sandbox_free(&box);
}

TEST(death_is_more_than_two_units_below_the_grid) {
    Sandbox box = course("0 0", "..");
    assert_int_equal(nudge(&box, (Point){0, -2 * UNIT + 1}, (Point){0, -1}), 0);
    assert_int_equal(nudge(&box, (Point){0, -2 * UNIT}, (Point){0, -1}), EVENT_DEATH);
    sandbox_free(&box);
}

TEST(only_the_lower_half_of_a_spike_kills) {
    Sandbox box = course("0 1", ".^.\n###");
    assert_int_equal(nudge(&box, (Point){UNIT, 3 * UNIT / 2}, (Point){0, 0}), 0);
    assert_int_equal(nudge(&box, (Point){UNIT / 2 - 1, UNIT}, (Point){0, 0}), 0);
    assert_int_equal(nudge(&box, (Point){2 * UNIT, UNIT}, (Point){0, 0}), 0);
    assert_int_equal(nudge(&box, (Point){UNIT / 2, 3 * UNIT / 2 - 1}, (Point){0, 0}), EVENT_DEATH);
    sandbox_free(&box);
}

TEST(coins_checkpoints_and_the_finish_act_once_and_do_not_block) {
    Sandbox box = course("0 1", ".ooC.F.\n#######");
    sandbox_await(&box, RIGHT, EVENT_CHECKPOINT);
    assert_int_equal(box.world.score, 20);
    assert_int_equal(sandbox_play(&box, RIGHT, 200), EVENT_FINISH);
    assert_in_range(box.world.at.x, 9 * UNIT / 2, 9 * UNIT / 2 + 20000);
    assert_int_equal(box.world.score, 20);
    sandbox_free(&box);
}

TEST(a_tall_checkpoint_is_announced_once) {
    Sandbox box = course("0 1", ".C.\n.C.\n.C.\n###");
    assert_int_equal(nudge(&box, (Point){UNIT, 3 * UNIT + UNIT / 4}, (Point){0, 0}), EVENT_CHECKPOINT);
    assert_int_equal(sandbox_play(&box, NEUTRAL, 60), EVENT_LAND);
    assert_int_equal(box.world.run.checkpoint, 3 + 1);
    sandbox_free(&box);
}

TEST(all_touched_cells_act_and_the_finish_beats_a_spike) {
    Sandbox box = course("3 0", "^o..\nFC..");
    assert_int_equal(nudge(&box, (Point){3 * UNIT / 4, 3 * UNIT / 4}, (Point){0, 0}),
                     EVENT_COIN | EVENT_CHECKPOINT | EVENT_FINISH);
    assert_int_equal(box.world.deaths, 0);
    sandbox_free(&box);
}

TEST(a_one_way_floor_holds_only_feet_that_start_on_or_above_it) {
    Sandbox box = course("0 1", ".=.\n###");
    nudge(&box, (Point){UNIT, 2 * UNIT}, (Point){0, -10});
    assert_int_equal(box.world.at.y, 2 * UNIT);
    nudge(&box, (Point){UNIT, 2 * UNIT - 1}, (Point){0, -10});
    assert_int_equal(box.world.at.y, 2 * UNIT - 11);
    nudge(&box, (Point){UNIT / 2 - 1, UNIT}, (Point){10, 0});
    assert_int_equal(box.world.at.x, UNIT / 2 + 9);
    sandbox_free(&box);
}

TEST(a_runner_jumps_up_through_a_one_way_floor_and_stands_on_it) {
    Sandbox box = course("0 1", "=\n.\n#");
    sandbox_play(&box, JUMP, 9);
    sandbox_play(&box, NEUTRAL, 100);
    assert_in_range(box.world.at.y, 3 * UNIT, 3 * UNIT + 1999);
    assert_int_equal(box.world.state, STATE_IDLE);
    sandbox_free(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damping_rounds_toward_zero_and_push_follows_accel),
        cmocka_unit_test(touching_blocks_on_the_right_and_top_only),
        cmocka_unit_test(a_corner_met_diagonally_is_landed_on_or_slid_past),
        cmocka_unit_test(the_boost_lasts_nine_ticks_at_most_and_does_not_resume),
        cmocka_unit_test(a_jump_works_for_six_ticks_of_falling),
        cmocka_unit_test(the_sides_are_walls_at_any_height),
        cmocka_unit_test(death_is_more_than_two_units_below_the_grid),
        cmocka_unit_test(only_the_lower_half_of_a_spike_kills),
        cmocka_unit_test(coins_checkpoints_and_the_finish_act_once_and_do_not_block),
        cmocka_unit_test(a_tall_checkpoint_is_announced_once),
        cmocka_unit_test(all_touched_cells_act_and_the_finish_beats_a_spike),
        cmocka_unit_test(a_one_way_floor_holds_only_feet_that_start_on_or_above_it),
        cmocka_unit_test(a_runner_jumps_up_through_a_one_way_floor_and_stands_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
