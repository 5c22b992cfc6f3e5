/* Rules 2, by the numbers of docs/rules.md. */
#include "shared/world/climb.h"
#include "shared/world/run.h"
#include "tests/unit/world/sandbox.h"

#define RIGHT_JUMP ((Input){.accel = ACCEL_MAX, .jump = true})

static Sandbox tower(const char *objects) {
    return sandbox_tower_in(2, RULES_RACE, objects);
}

static Sandbox course(const char *start, const char *grid) {
    return sandbox_course_in(2, RULES_RACE, start, grid);
}

TEST(a_dive_waits_for_the_fall_and_is_straight_until_the_next_bounce) {
    Sandbox box = tower("platform 5 3 static");
    sandbox_await(&box, NEUTRAL, EVENT_BOUNCE);
    uint32_t bounced = box.world.tick, rush = box.world.rush;
    assert_int_equal(sandbox_await(&box, JUMP, EVENT_DIVE), bounced + 57 - rush / 4);
    Point from = box.world.at;
    assert_int_equal(sandbox_play(&box, RIGHT, 4), 0);
    assert_true(box.world.at.x == from.x && box.world.at.y == from.y - UNIT);
    sandbox_await(&box, RIGHT, EVENT_BOUNCE);
    assert_false(box.world.climb.diving);
    sandbox_play(&box, RIGHT, 1);
    assert_true(box.world.at.x > from.x);
    sandbox_free(&box);
}

TEST(format_1_has_no_moves) {
    Sandbox box = sandbox_tower(RULES_RACE, "platform 5 3 static");
    assert_int_equal(sandbox_play(&box, JUMP, 300) & EVENTS_OF_MOVES, 0);
    sandbox_free(&box);
    box = sandbox_course(RULES_RACE, "0 1", "...#\n...#\n...#\n...#\n####");
    for (int i = 0; i < 100; i++)
        assert_int_equal(sandbox_play(&box, i % 2 ? RIGHT : RIGHT_JUMP, 3) & EVENTS_OF_MOVES, 0);
    sandbox_free(&box);
}

TEST(a_squirrel_is_stomped_from_above_at_any_speed_and_still_hurts_from_below) {
    for (Fixed speed = -1200; speed >= -CLIMB_DIVE_SPEED; speed -= 3700) {
        Sandbox box = tower("squirrel 5 20");
        unsigned events = sandbox_arrive(&box, 5 * UNIT, 21 * UNIT + 1, speed);
        while (box.world.velocity.y < 0 && box.world.state != STATE_HIT)
            events |= sandbox_play(&box, NEUTRAL, 1);
        assert_int_equal(box.world.velocity.y, CLIMB_STOMP_LAUNCH - CLIMB_GRAVITY);
        assert_int_equal(events | sandbox_play(&box, NEUTRAL, 30), EVENT_STOMP);
        sandbox_free(&box);
    }
    Sandbox box = tower("squirrel 5 20");
    assert_int_equal(sandbox_arrive(&box, 5 * UNIT, 19500 * MILLI, 30000), EVENT_HIT);
    sandbox_free(&box);
}

TEST(the_third_perfect_landing_in_a_row_launches) {
    Sandbox box =
        tower("platform 5 3 static\nplatform 5 6 static\nplatform 5.5 9 static\nplatform 5 12 static\n"
              "platform 5 15 static\nplatform 5 18 static");
    static const unsigned expected[] = {EVENT_PERFECT, EVENT_PERFECT, 0,
                                        EVENT_PERFECT, EVENT_PERFECT, EVENT_PERFECT | EVENT_LAUNCH};
    for (int i = 0; i < 6; i++) {
        box.world.rush = 0;
        assert_int_equal(sandbox_arrive(&box, 5 * UNIT, (i + 1) * 3 * UNIT + UNIT / 2, -1200),
                         EVENT_BOUNCE | expected[i]);
    }
    assert_int_equal(box.world.velocity.y, 90000);
    assert_int_equal(box.world.climb.streak, 0);
    sandbox_free(&box);
}

TEST(a_platform_blinks_out_for_its_second_of_every_three) {
    Sandbox box =
        tower("platform 5 9 static blinks 1\nplatform 5 19 static blinks 2\nplatform 5 29 static blinks 3");
    for (uint32_t tick = 0; tick < 400; tick++)
        for (uint32_t i = 0; i < 3; i++)
            assert_int_equal(climb_platform(&box.world, box.level, (int)i, tick).gone, tick / 60 % 3 == i);
    assert_int_equal(sandbox_arrive(&box, 6 * UNIT, 9500 * MILLI, -1200), 0);
    assert_int_equal(sandbox_arrive(&box, 6 * UNIT, 19500 * MILLI, -1200), EVENT_BOUNCE);
    sandbox_free(&box);
}

TEST(a_dash_goes_level_for_a_cell_and_a_half_once_in_each_flight) {
    Sandbox box = course("1 1", "............\n############");
    for (int flight = 0; flight < 2; flight++) {
        sandbox_play(&box, JUMP, 12);
        sandbox_play(&box, NEUTRAL, 1);
        assert_int_equal(sandbox_play(&box, JUMP, 1), 0); /* It needs a direction. */
        sandbox_play(&box, NEUTRAL, 1);
        Point from = box.world.at;
        assert_int_equal(sandbox_play(&box, RIGHT_JUMP, 1) | sandbox_play(&box, LEFT, 11), EVENT_DASH);
        assert_true(box.world.at.x == from.x + 3 * UNIT / 2 && box.world.at.y == from.y);
        assert_int_equal(box.world.velocity.x, 9000);
        assert_int_equal(sandbox_play(&box, RIGHT_JUMP, 1), 0);
        sandbox_play(&box, NEUTRAL, 90);
    }
    sandbox_free(&box);
}

TEST(a_press_just_before_landing_is_the_next_jump_and_no_dash) {
    Sandbox box = course("1 1", "............\n############");
    sandbox_play(&box, RIGHT_JUMP, 12);
    while (box.world.velocity.y > 0 || box.world.at.y >= 2 * UNIT) sandbox_play(&box, RIGHT, 1);
    assert_int_equal(sandbox_play(&box, RIGHT_JUMP, 20) & (EVENT_DASH | EVENT_JUMP), EVENT_JUMP);
    sandbox_free(&box);
}

/* The highest that a runner gets who keeps kicking off whatever is to the right. */
static Fixed scale(Sandbox box) {
    Fixed highest = 0;
    for (int i = 0; i < 12; i++) {
        sandbox_play(&box, RIGHT_JUMP, 10);
        sandbox_play(&box, RIGHT, 15);
        highest = max_i32(highest, box.world.at.y);
    }
    sandbox_free(&box);
    return highest;
}

TEST(a_wall_can_be_scaled_but_not_the_side_of_the_grid) {
    assert_true(scale(course("1.4 1", "..#\n..#\n..#\n..#\n..#\n..#\n..#\n###")) >= 8 * UNIT);
    assert_true(scale(course("2.4 1", "...\n...\n...\n...\n...\n...\n...\n###")) < 4 * UNIT);
}

TEST(a_spring_throws_a_runner_over_four_cells_high) {
    Sandbox box = course("0 1", "..S...\n######");
    sandbox_await(&box, RIGHT, EVENT_SPRING);
    Fixed from = box.world.at.y;
    sandbox_play(&box, NEUTRAL, 40);
    assert_int_equal(box.world.at.y - from, 1560000);
    sandbox_free(&box);
}

static Fixed step_of(Sandbox *box, Input input) {
    Fixed before = box->world.at.x;
    sandbox_play(box, input, 1);
    return box->world.at.x - before;
}

TEST(a_boost_strip_pushes_its_own_way_for_a_second) {
    Sandbox box = course("0 1", "..>.................\n####################");
    sandbox_await(&box, RIGHT, EVENT_SURGE);
    while (box.world.at.x < 3 * UNIT) assert_int_equal(sandbox_play(&box, RIGHT, 1), 0);
    sandbox_play(&box, RIGHT, 58);
    assert_int_equal(step_of(&box, RIGHT), 32000);
    assert_int_equal(step_of(&box, RIGHT), 26000);
    sandbox_free(&box);
    box = course("0 1", "<<<<<<<<\n########");
    sandbox_play(&box, RIGHT, 80);
    assert_in_range(step_of(&box, RIGHT), 19900, 20000);
    sandbox_play(&box, LEFT, 15);
    assert_int_equal(step_of(&box, LEFT), -32000);
    sandbox_free(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dive_waits_for_the_fall_and_is_straight_until_the_next_bounce),
        cmocka_unit_test(format_1_has_no_moves),
        cmocka_unit_test(a_squirrel_is_stomped_from_above_at_any_speed_and_still_hurts_from_below),
        cmocka_unit_test(the_third_perfect_landing_in_a_row_launches),
        cmocka_unit_test(a_platform_blinks_out_for_its_second_of_every_three),
        cmocka_unit_test(a_dash_goes_level_for_a_cell_and_a_half_once_in_each_flight),
        cmocka_unit_test(a_press_just_before_landing_is_the_next_jump_and_no_dash),
        cmocka_unit_test(a_wall_can_be_scaled_but_not_the_side_of_the_grid),
        cmocka_unit_test(a_spring_throws_a_runner_over_four_cells_high),
        cmocka_unit_test(a_boost_strip_pushes_its_own_way_for_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
