/* Retry, and what the race rule set adds to both modes: respawn and rush. */
#include "shared/world/climb.h"
#include "tests/unit/world/sandbox.h"

enum { X = 5 * UNIT, Y = 10 * UNIT, FALLING = -6000, RISING = 6000, ABOVE = UNIT / 2, OFF_CENTRE = X + UNIT };

static const char FLAT[] = "........................\n########################";

static void die_and_return(Sandbox *box) {
    uint32_t death = sandbox_await(box, RETRY, EVENT_DEATH);
    assert_int_equal(sandbox_await(box, NEUTRAL, EVENT_RESPAWN), death + 60);
}

TEST(a_classic_death_is_final) {
    Sandbox box = sandbox_tower(RULES_CLASSIC, "");
    assert_int_equal(sandbox_play(&box, RETRY, 100), EVENT_DEATH);
    assert_true(world_is_over(&box.world));
    assert_int_equal(box.world.tick, 1);
    assert_int_equal(box.world.at.y, UNIT);
    sandbox_free(&box);
}

TEST(retry_acts_on_the_press_and_only_while_alive) {
    Sandbox box = sandbox_course(RULES_RACE, "1 1", FLAT);
    sandbox_play(&box, RETRY, 200);
    assert_int_equal(box.world.deaths, 1);
    sandbox_play(&box, NEUTRAL, 1);
    assert_int_equal(sandbox_play(&box, RETRY, 1), EVENT_DEATH);
    sandbox_play(&box, NEUTRAL, 10);
    assert_int_equal(sandbox_await(&box, RETRY, EVENT_RESPAWN), 202 + 60);
    assert_int_equal(sandbox_play(&box, RETRY, 10), 0);
    assert_int_equal(box.world.deaths, 2);
    sandbox_free(&box);
}

TEST(a_finished_world_stands_still) {
    Sandbox box = sandbox_tower(RULES_RACE, "castle 5 1");
    assert_int_equal(sandbox_play(&box, NEUTRAL, 1), EVENT_FINISH);
    assert_int_equal(sandbox_play(&box, RETRY, 10), 0);
    assert_int_equal(box.world.tick, 1);
    assert_int_equal(box.world.status, STATUS_FINISHED);
    sandbox_free(&box);
}

TEST(a_climber_who_has_landed_nowhere_returns_above_the_start) {
    Sandbox box = sandbox_tower(RULES_RACE, "spring 2 10");
    assert_int_equal(sandbox_arrive(&box, 2 * UNIT, Y + 1, FALLING), EVENT_SPRING);
    die_and_return(&box);
    assert_int_equal(box.world.at.x, X);
    assert_int_equal(box.world.at.y, 1650 * MILLI);
    assert_int_equal(box.world.climb.peak, 1650 * MILLI);
    sandbox_free(&box);
}

TEST(a_climber_returns_bouncing_above_the_last_platform_where_it_now_is) {
    Sandbox box = sandbox_tower(RULES_RACE, "platform 5 12 static\nplatform 5 10 moving crumbles 1");
    sandbox_arrive(&box, OFF_CENTRE, 12 * UNIT + ABOVE, FALLING);
    sandbox_arrive(&box, OFF_CENTRE, Y + ABOVE, FALLING);
    sandbox_play(&box, RIGHT, 1);
    die_and_return(&box);
    assert_int_equal(box.world.at.x, X + 64 * 12000);
    assert_int_equal(box.world.at.y, Y + 650 * MILLI);
    assert_int_equal(box.world.velocity.x, 0);
    assert_int_equal(box.world.velocity.y, 66000);
    assert_int_equal(box.world.state, STATE_JUMP);
    assert_int_equal(box.world.climb.peak, box.world.at.y);
    sandbox_free(&box);
}

TEST(a_respawn_mends_platforms_and_leaves_coins_taken) {
    Sandbox box = sandbox_tower(RULES_RACE, "platform 5 10 static crumbles 2\ncoin 6 10.5");
    assert_int_equal(sandbox_arrive(&box, OFF_CENTRE, Y + ABOVE, FALLING), EVENT_BOUNCE | EVENT_COIN);
    for (int life = 0; life < 2; life++) {
        die_and_return(&box);
        assert_int_equal(box.world.rush, 0);
        assert_int_equal(sandbox_arrive(&box, OFF_CENTRE, Y + ABOVE, FALLING), EVENT_BOUNCE);
        assert_int_equal(sandbox_arrive(&box, OFF_CENTRE, Y + ABOVE, FALLING), EVENT_BOUNCE | EVENT_CRUMBLE);
    }
    assert_int_equal(box.world.score, 10);
    assert_int_equal(box.world.deaths, 2);
    sandbox_free(&box);
}

TEST(squirrels_are_ignored_for_120_ticks_even_in_a_rush) {
    Sandbox box = sandbox_tower(RULES_RACE, "squirrel 5 6");
    const Object *squirrel = box.level->tower.objects[OBJECT_SQUIRREL].items;
    die_and_return(&box);
    box.world.rush = 1000;
    for (int i = 1; i <= 121; i++) {
        Fixed x = climb_object_x(squirrel, OBJECT_SQUIRREL, box.world.tick + 1);
        assert_int_equal(sandbox_arrive(&box, x, squirrel->y, 0), i == 121 ? EVENT_HIT : 0);
    }
    sandbox_free(&box);
}

TEST(the_peak_stops_at_the_castle_only_in_a_race) {
    for (Rules rules = 0; rules < RULES_COUNT; rules++) {
        Sandbox box = sandbox_tower(rules, "castle 1 10");
        sandbox_arrive(&box, X, 2 * Y, RISING);
        assert_int_equal(box.world.climb.peak, rules != RULES_CLASSIC ? Y : 2 * Y);
        sandbox_free(&box);
    }
}

TEST(a_runner_returns_at_rest_to_the_start_or_the_last_checkpoint_touched) {
    Sandbox box = sandbox_course(RULES_RACE, "0.1 1", "..C.C.^\n#######");
    sandbox_play(&box, (Input){.accel = ACCEL_MAX, .jump = true}, 5);
    die_and_return(&box);
    assert_int_equal(box.world.at.x, 100 * MILLI);
    assert_int_equal(box.world.velocity.x | box.world.velocity.y, 0);
    assert_int_equal(box.world.state, STATE_IDLE);

    sandbox_await(&box, RIGHT, EVENT_RESPAWN);
    assert_int_equal(box.world.at.x, 4250 * MILLI);
    assert_int_equal(box.world.at.y, UNIT);
    sandbox_await(&box, LEFT, EVENT_CHECKPOINT);
    die_and_return(&box);
    assert_int_equal(box.world.at.x, 2250 * MILLI);
    sandbox_free(&box);
}

TEST(a_coin_gives_rush_only_in_a_race) {
    for (Rules rules = 0; rules < RULES_COUNT; rules++) {
        Sandbox tower = sandbox_tower(rules, "coin 5 1"), course = sandbox_course(rules, "0 1", "o\n#");
        sandbox_play(&tower, NEUTRAL, 1);
        sandbox_play(&course, NEUTRAL, 1);
        assert_int_equal(tower.world.rush, rules != RULES_CLASSIC ? 60 : 0);
        assert_int_equal(course.world.rush, rules != RULES_CLASSIC ? 120 : 0);
        sandbox_free(&tower);
        sandbox_free(&course);
    }
}

static uint32_t rush_for_landing(Sandbox *box, Fixed x, Fixed platform_y) {
    box->world.rush = 0;
    unsigned events = sandbox_arrive(box, x, platform_y + ABOVE, FALLING);
    assert_int_equal(events, EVENT_BOUNCE | (box->world.rush > 0 ? EVENT_PERFECT : 0));
    return box->world.rush;
}

TEST(a_landing_is_perfect_near_the_centre_of_a_new_highest_platform) {
    Sandbox box =
        sandbox_tower(RULES_RACE, "platform 5 10 static\nplatform 5 12 static\nplatform 5 14 static");
    assert_int_equal(rush_for_landing(&box, X + UNIT / 4, Y), 0);
    assert_int_equal(rush_for_landing(&box, X, Y), 0);
    assert_int_equal(rush_for_landing(&box, X - UNIT / 4 + 1, 14 * UNIT), 20);
    assert_int_equal(rush_for_landing(&box, X, 12 * UNIT), 0);
    die_and_return(&box);
    assert_int_equal(rush_for_landing(&box, X, 14 * UNIT), 0);
    sandbox_free(&box);

    box = sandbox_tower(RULES_CLASSIC, "platform 5 10 static");
    assert_int_equal(rush_for_landing(&box, X, Y), 0);
    sandbox_free(&box);
}

static uint32_t rush_for_take_off(Rules rules, Fixed x, Fixed y) {
    Sandbox box = sandbox_course(rules, "1 2", ".....\n.#=..\n#####");
    box.world.at = (Point){x, y};
    unsigned events = sandbox_play(&box, JUMP, 1);
    assert_int_equal(events, EVENT_JUMP | (box.world.rush > 0 ? EVENT_PERFECT : 0));
    sandbox_free(&box);
    return box.world.rush;
}

TEST(a_take_off_is_perfect_with_the_middle_past_the_edge) {
    assert_int_equal(rush_for_take_off(RULES_RACE, 2750 * MILLI - 1, 2 * UNIT), 0);
    assert_int_equal(rush_for_take_off(RULES_RACE, 2750 * MILLI, 2 * UNIT), 20);
    assert_int_equal(rush_for_take_off(RULES_RACE, 3200 * MILLI, 1900 * MILLI), 20);
    assert_int_equal(rush_for_take_off(RULES_RACE, 750 * MILLI, 2 * UNIT), 0);
    assert_int_equal(rush_for_take_off(RULES_RACE, 750 * MILLI - 1, 2 * UNIT), 20);
    assert_int_equal(rush_for_take_off(RULES_CLASSIC, 2750 * MILLI, 2 * UNIT), 0);
}

TEST(rush_doubles_every_fourth_tick_and_a_jump_keeps_its_shape) {
    Sandbox rushed = sandbox_course(RULES_RACE, "1 1", FLAT), plain = sandbox_course(RULES_RACE, "1 1", FLAT);
    const Input leap = {.accel = ACCEL_MAX, .jump = true};
    rushed.world.rush = 60;
    for (int tick = 1; tick <= 80; tick++) {
        Step step = world_step(&rushed.world, rushed.level, leap);
        assert_int_equal(step.doubled, tick <= 60 && tick % 4 == 0);
        sandbox_play(&plain, leap, 1 + step.doubled);
        assert_memory_equal(&rushed.world.at, &plain.world.at, sizeof(Point));
    }
    assert_int_equal(plain.world.tick, 95);
    sandbox_free(&rushed);
    sandbox_free(&plain);
}

TEST(a_step_that_finishes_or_kills_is_not_doubled) {
    for (int kills = 0; kills < 2; kills++) {
        Sandbox box = sandbox_course(RULES_RACE, "0 1", kills ? "^.\n##" : "F.\n##");
        box.world.rush = 5;
        assert_false(world_step(&box.world, box.level, RIGHT).doubled);
        assert_int_equal(box.world.at.x, 2000);
        assert_int_equal(box.world.deaths, kills);
        sandbox_free(&box);
    }
}

TEST(movers_and_crumbling_count_ticks_in_a_rush) {
    Sandbox box = sandbox_tower(RULES_RACE, "platform 5 10 static crumbles 1\nplatform 1 50 moving");
    sandbox_arrive(&box, OFF_CENTRE, Y + ABOVE, FALLING);
    box.world.rush = 1000;
    sandbox_play(&box, NEUTRAL, 47);
    assert_true(climb_platform(&box.world, box.level, 0, box.world.tick).crumbling);
    sandbox_play(&box, NEUTRAL, 1);
    assert_true(climb_platform(&box.world, box.level, 0, box.world.tick).gone);
    assert_int_equal(climb_platform(&box.world, box.level, 1, box.world.tick).x, UNIT + 49 * 12000);
    sandbox_free(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_classic_death_is_final),
        cmocka_unit_test(retry_acts_on_the_press_and_only_while_alive),
        cmocka_unit_test(a_finished_world_stands_still),
        cmocka_unit_test(a_climber_who_has_landed_nowhere_returns_above_the_start),
        cmocka_unit_test(a_climber_returns_bouncing_above_the_last_platform_where_it_now_is),
        cmocka_unit_test(a_respawn_mends_platforms_and_leaves_coins_taken),
        cmocka_unit_test(squirrels_are_ignored_for_120_ticks_even_in_a_rush),
        cmocka_unit_test(the_peak_stops_at_the_castle_only_in_a_race),
        cmocka_unit_test(a_runner_returns_at_rest_to_the_start_or_the_last_checkpoint_touched),
        cmocka_unit_test(a_coin_gives_rush_only_in_a_race),
        cmocka_unit_test(a_landing_is_perfect_near_the_centre_of_a_new_highest_platform),
        cmocka_unit_test(a_take_off_is_perfect_with_the_middle_past_the_edge),
        cmocka_unit_test(rush_doubles_every_fourth_tick_and_a_jump_keeps_its_shape),
        cmocka_unit_test(a_step_that_finishes_or_kills_is_not_doubled),
        cmocka_unit_test(movers_and_crumbling_count_ticks_in_a_rush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
