#include "client/screens/room/verdict.h"
#include "tests/unit/check.h"

static const Results RESULTS = {
    .count = 3,
    .results = {{.entrant = {.name = "Robot", .bot = true}, .outcome = {.place = 1, .finish_tick = 600}},
                {.entrant = {.name = "Ann"}, .outcome = {.place = 2, .finish_tick = 660}},
                {.entrant = {.name = "Bo"}, .outcome = {.place = 3}}}};

TEST(only_the_winner_reads_that_they_won) {
    char text[200];
    verdict_write_margin(text, sizeof text, &RESULTS, &RESULTS.results[0]);
    assert_string_equal(text, "Won by 1.00 s");
    verdict_write_margin(text, sizeof text, &RESULTS, &RESULTS.results[1]);
    assert_string_equal(text, "Robot won by 1.00 s");
    verdict_write_margin(text, sizeof text, &RESULTS, NULL);
    assert_string_equal(text, "Robot won by 1.00 s");
}

TEST(nobody_is_told_of_a_place_that_they_did_not_finish_in) {
    char text[48];
    verdict_write_headline(text, sizeof text, &(Result){.outcome = {.place = 1}, .quit = true});
    assert_string_equal(text, "You gave up");
    verdict_write_headline(text, sizeof text, &RESULTS.results[2]);
    assert_string_equal(text, "Did not finish");
    verdict_write_headline(text, sizeof text, &RESULTS.results[1]);
    assert_string_equal(text, "You came 2nd");
}

TEST(a_record_counts_behind_a_bot_but_must_beat_the_old_one) {
    assert_ptr_equal(verdict_record_setter(&RESULTS, 661), &RESULTS.results[1]);
    assert_null(verdict_record_setter(&RESULTS, 660));
    assert_null(verdict_record_setter(&RESULTS, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_winner_reads_that_they_won),
        cmocka_unit_test(nobody_is_told_of_a_place_that_they_did_not_finish_in),
        cmocka_unit_test(a_record_counts_behind_a_bot_but_must_beat_the_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
