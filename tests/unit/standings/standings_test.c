#include "shared/base/memory.h"
#include "shared/race/standings.h"
#include "shared/race/trail.h"
#include "tests/unit/check.h"

TEST(places_go_by_tick_then_score_then_deaths_then_progress) {
    Outcome outcomes[] = {{.furthest = 5, .score = 900},
                          {.finish_tick = 100, .score = 10, .deaths = 1},
                          {.furthest = 9},
                          {.finish_tick = 100, .score = 10},
                          {.finish_tick = 100, .score = 20, .deaths = 7},
                          {.finish_tick = 99, .deaths = 9},
                          {.finish_tick = 100, .score = 10},
                          {.furthest = 5}};
    static const uint32_t places[] = {7, 5, 6, 3, 2, 1, 3, 7};
    Outcome *placed[COUNT_OF(outcomes)];
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) placed[i] = &outcomes[i];
    standings_place(placed, COUNT_OF(outcomes));
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) assert_int_equal(outcomes[i].place, places[i]);
}

TEST(the_window_is_half_the_winning_time_but_at_least_thirty_seconds) {
    assert_int_equal(standings_end_tick(0, 36000), 36000);
    assert_int_equal(standings_end_tick(600, 36000), 2400);
    assert_int_equal(standings_end_tick(6000, 36000), 9000);
    assert_int_equal(standings_end_tick(35000, 36000), 36000);
}

TEST(a_long_level_gets_three_times_the_solvers_time) {
    assert_int_equal(standings_time_limit(0), 36000);
    assert_int_equal(standings_time_limit(12000), 36000);
    assert_int_equal(standings_time_limit(20000), 60000);
}

TEST(only_finishers_earn_cup_points) {
    assert_int_equal(standings_cup_points(&(Outcome){.place = 1, .finish_tick = 1}), 15);
    assert_int_equal(standings_cup_points(&(Outcome){.place = 64, .finish_tick = 1}), 1);
    assert_int_equal(standings_cup_points(&(Outcome){.place = 1}), 0);
}

TEST(a_lead_is_taken_where_both_are_known) {
    Trail late = {0}, prompt = {0};
    for (uint32_t tick = 3; tick <= 60; tick += 3) trail_note(&late, tick, (Fixed)tick * 1000);
    for (uint32_t tick = 1; tick <= 200; tick++) trail_note(&prompt, tick, ((Fixed)tick - 10) * 1000);
    assert_int_equal(trail_lead(&late, &prompt, 200), 10);
    assert_int_equal(trail_lead(&prompt, &late, 200), -10);
    assert_int_equal(trail_lead(&late, &late, 200), 0);
    trail_end(&late, 0); /* It stopped for good, and was passed at tick 70. */
    assert_int_equal(trail_lead(&prompt, &late, 200), 130);
    trail_free(&late);
    trail_free(&prompt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_go_by_tick_then_score_then_deaths_then_progress),
        cmocka_unit_test(the_window_is_half_the_winning_time_but_at_least_thirty_seconds),
        cmocka_unit_test(a_long_level_gets_three_times_the_solvers_time),
        cmocka_unit_test(only_finishers_earn_cup_points),
        cmocka_unit_test(a_lead_is_taken_where_both_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
