/* The rules of climb that the reference traces cannot show: exact ties, and repairs to the original. */
#include "shared/base/memory.h"
#include "shared/world/climb.h"
#include "tests/unit/world/sandbox.h"

enum { X = 5 * UNIT, Y = 10 * UNIT, FALLING = -6000, RISING = 6000, ON_PLATFORM = Y + UNIT / 2 };

static unsigned events_at(const char *objects, Fixed x, Fixed y, Fixed vy) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, objects);
    unsigned events = sandbox_arrive(&box, x, y, vy);
    sandbox_free(&box);
    return events;
}

TEST(boxes_that_touch_do_not_overlap) {
    static const struct {
        const char *object;
        Fixed x, across, up;
        unsigned event;
    } cases[] = {
        {"platform 5 10 static", X, 1400 * MILLI, 650 * MILLI, EVENT_BOUNCE},
        {"spring 5 10", X, 550 * MILLI, 550 * MILLI, EVENT_SPRING},
        {"squirrel 5 10", X + 18000, 900 * MILLI, 700 * MILLI, EVENT_HIT},
        {"coin 5 10", X, 650 * MILLI, 800 * MILLI, EVENT_COIN},
        {"castle 5 10", X, 1250 * MILLI, 1250 * MILLI, EVENT_FINISH},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (int side = -1; side <= 1; side += 2) {
            Fixed x = cases[i].x + side * cases[i].across, y = Y + cases[i].up;
            assert_int_equal(events_at(cases[i].object, x - side, y - 1, FALLING), cases[i].event);
            assert_int_equal(events_at(cases[i].object, x, y - 1, FALLING), 0);
            assert_int_equal(events_at(cases[i].object, x - side, y, FALLING), 0);
        }
    }
}

TEST(platforms_and_springs_act_from_above_once_the_rise_ends) {
    static const char *const objects[] = {"platform 5 10 static", "spring 5 10"};
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        assert_int_equal(events_at(objects[i], X, Y + 1, 0), i == 0 ? EVENT_BOUNCE : EVENT_SPRING);
        assert_int_equal(events_at(objects[i], X, Y + 1, 1), 0);
        assert_int_equal(events_at(objects[i], X, Y, FALLING), 0);
    }
}

TEST(a_landing_beats_a_spring) {
    assert_int_equal(events_at("spring 5 10.2\nplatform 5 10 static", X, ON_PLATFORM, FALLING), EVENT_BOUNCE);
}

TEST(the_first_platform_in_the_file_takes_the_landing) {
    const char *lower_first = "platform 5 10 static crumbles 1\nplatform 5 10.2 static";
    const char *higher_first = "platform 5 10.2 static crumbles 1\nplatform 5 10 static";
    assert_int_equal(events_at(lower_first, X, ON_PLATFORM, FALLING), EVENT_BOUNCE | EVENT_CRUMBLE);
    assert_int_equal(events_at(higher_first, X, ON_PLATFORM, FALLING), EVENT_BOUNCE | EVENT_CRUMBLE);
}

TEST(a_bounce_rises_as_far_as_the_rules_say) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, "platform 5 10 static");
    sandbox_arrive(&box, X, ON_PLATFORM, FALLING);
    assert_int_equal(box.world.at.y, ON_PLATFORM);
    sandbox_play(&box, NEUTRAL, 55);
    assert_int_equal(box.world.at.y, ON_PLATFORM + 4950 * MILLI);
    assert_int_equal(box.world.velocity.y, 0);
    assert_int_equal(box.world.state, STATE_JUMP);
    sandbox_play(&box, NEUTRAL, 1);
    assert_int_equal(box.world.state, STATE_FALL);
    sandbox_free(&box);
}

TEST(the_ground_is_at_exactly_half_a_unit) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, "");
    box.world.at.y = UNIT / 2 + 1;
    sandbox_play(&box, NEUTRAL, 1);
    assert_int_equal(box.world.velocity.y, -1200);
    box.world.at.y = UNIT / 2;
    assert_int_equal(sandbox_play(&box, NEUTRAL, 1), 0);
    assert_int_equal(box.world.velocity.y, 66000 - 1200);
    sandbox_free(&box);
}

TEST(wrapping_begins_past_the_edge_and_drops_the_overshoot) {
    for (int side = 0; side < 2; side++) {
        Sandbox box = sandbox_tower(RULES_CLASSIC, "");
        assert_int_equal(sandbox_play(&box, side ? RIGHT : LEFT, 30), 0);
        assert_int_equal(box.world.at.x, side * 10 * UNIT);
        assert_int_equal(sandbox_play(&box, side ? RIGHT : LEFT, 1), EVENT_WRAP);
        assert_int_equal(box.world.at.x, !side * 10 * UNIT);
        sandbox_free(&box);
    }
}

TEST(the_box_wraps_with_the_centre_and_does_not_span_the_seam) {
    assert_int_equal(events_at("coin 0.1 10", 10 * UNIT, Y, RISING), 0);
    assert_int_equal(events_at("coin 0.1 10", 10 * UNIT + 1, Y, RISING), EVENT_WRAP | EVENT_COIN);
}

TEST(movers_turn_without_drifting) {
    const Object platform = {.x = X, .moving = true}, squirrel = {.x = X};
    assert_int_equal(climb_object_x(&platform, OBJECT_PLATFORM, 120), 9 * UNIT);
    assert_int_equal(climb_object_x(&platform, OBJECT_PLATFORM, 121), 9 * UNIT - 12000);
    assert_int_equal(climb_object_x(&platform, OBJECT_PLATFORM, 360), UNIT);
    assert_int_equal(climb_object_x(&platform, OBJECT_PLATFORM, 480 * 8000 + 1), X + 12000);
    assert_int_equal(climb_object_x(&squirrel, OBJECT_SQUIRREL, 90), 9500 * MILLI);
    assert_int_equal(climb_object_x(&squirrel, OBJECT_SQUIRREL, 270), 500 * MILLI);
    assert_int_equal(climb_object_x(&squirrel, OBJECT_SQUIRREL, 360 * 8000), X);
}

TEST(a_mover_outside_its_range_starts_at_the_end_of_it) {
    assert_int_equal(climb_object_x(&(Object){.x = -X, .moving = true}, OBJECT_PLATFORM, 1), UNIT + 12000);
    assert_int_equal(climb_object_x(&(Object){.x = 3 * X}, OBJECT_SQUIRREL, 1), 9500 * MILLI - 18000);
}

TEST(a_platform_stops_on_its_last_landing_and_is_gone_48_ticks_later) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, "platform 5 10 moving crumbles 2");
    assert_int_equal(sandbox_arrive(&box, X, ON_PLATFORM, FALLING), EVENT_BOUNCE);
    assert_int_equal(sandbox_arrive(&box, X, ON_PLATFORM, FALLING), EVENT_BOUNCE | EVENT_CRUMBLE);
    sandbox_play(&box, NEUTRAL, 46);
    assert_int_equal(climb_platform(&box.world, box.level, 0, box.world.tick).x, X + 2 * 12000);
    assert_int_equal(sandbox_arrive(&box, X, ON_PLATFORM, FALLING), EVENT_BOUNCE); /* No restart. */
    assert_int_equal(box.world.tick, 2 + 47);
    assert_int_equal(sandbox_arrive(&box, X, ON_PLATFORM, FALLING), 0);
    sandbox_free(&box);
}

TEST(neighbouring_platforms_count_their_own_landings_up_to_the_limit) {
    Sandbox box =
        sandbox_tower(RULES_CLASSIC, "platform 2 10 static crumbles 15\nplatform 8 10 static crumbles 15");
    for (int landing = 1; landing <= 15; landing++)
        for (Fixed x = 2 * UNIT; x <= 8 * UNIT; x += 6 * UNIT)
            assert_int_equal(sandbox_arrive(&box, x, ON_PLATFORM, FALLING),
                             EVENT_BOUNCE | (landing == 15 ? EVENT_CRUMBLE : 0));
    sandbox_free(&box);
}

TEST(coins_side_by_side_are_taken_in_one_tick_and_only_once) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, "coin 5 10\ncoin 5 10\ncoin 5.1 10");
    assert_int_equal(sandbox_arrive(&box, X, Y, RISING), EVENT_COIN);
    assert_int_equal(box.world.score, 30);
    assert_int_equal(sandbox_arrive(&box, X, Y, RISING), 0);
    sandbox_free(&box);
}

TEST(a_hit_keeps_that_ticks_coin_and_castle_but_not_its_spring) {
    assert_int_equal(events_at("squirrel 5 10\ncoin 5 10\nspring 5 9.9", X, Y, FALLING),
                     EVENT_HIT | EVENT_COIN);
    assert_int_equal(events_at("squirrel 5 10\ncastle 5 10", X, Y, FALLING), EVENT_HIT | EVENT_FINISH);
}

TEST(a_hit_player_drops_through_everything_and_cannot_steer_or_retry) {
    Sandbox box =
        sandbox_tower(RULES_CLASSIC, "squirrel 5 6\nplatform 5 4 static\ncoin 5 3\nspring 5 2\ncastle 5 1");
    assert_int_equal(sandbox_arrive(&box, X, 6 * UNIT, RISING), EVENT_HIT);
    assert_int_equal(sandbox_play(&box, RETRY, 1), 0);
    assert_int_equal(sandbox_play(&box, RIGHT, 200), EVENT_DEATH);
    assert_int_equal(box.world.at.x, X);
    assert_true(box.world.at.y < -3 * UNIT / 2);
    sandbox_free(&box);
}

TEST(death_is_below_the_camera_and_the_finish_beats_it) {
    for (int castle = 0; castle < 2; castle++) {
        Sandbox box = sandbox_tower(RULES_CLASSIC, castle ? "castle 5 8.75" : "");
        box.world.climb.peak = Y + 7500 * MILLI;
        assert_int_equal(sandbox_arrive(&box, X, Y, FALLING), 0);
        assert_int_equal(sandbox_arrive(&box, X, Y - 1, FALLING), castle ? EVENT_FINISH : EVENT_DEATH);
        sandbox_free(&box);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_that_touch_do_not_overlap),
        cmocka_unit_test(platforms_and_springs_act_from_above_once_the_rise_ends),
        cmocka_unit_test(a_landing_beats_a_spring),
        cmocka_unit_test(the_first_platform_in_the_file_takes_the_landing),
        cmocka_unit_test(a_bounce_rises_as_far_as_the_rules_say),
        cmocka_unit_test(the_ground_is_at_exactly_half_a_unit),
        cmocka_unit_test(wrapping_begins_past_the_edge_and_drops_the_overshoot),
        cmocka_unit_test(the_box_wraps_with_the_centre_and_does_not_span_the_seam),
        cmocka_unit_test(movers_turn_without_drifting),
        cmocka_unit_test(a_mover_outside_its_range_starts_at_the_end_of_it),
        cmocka_unit_test(a_platform_stops_on_its_last_landing_and_is_gone_48_ticks_later),
        cmocka_unit_test(neighbouring_platforms_count_their_own_landings_up_to_the_limit),
        cmocka_unit_test(coins_side_by_side_are_taken_in_one_tick_and_only_once),
        cmocka_unit_test(a_hit_keeps_that_ticks_coin_and_castle_but_not_its_spring),
        cmocka_unit_test(a_hit_player_drops_through_everything_and_cannot_steer_or_retry),
        cmocka_unit_test(death_is_below_the_camera_and_the_finish_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
