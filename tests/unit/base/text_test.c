#include "tests/unit/check.h"

#include "shared/base/memory.h"
#include "shared/base/rng.h"
#include "shared/base/text.h"

TEST(a_copy_never_cuts_a_character) {
    char out[5];
    TEXT_COPY(out, "ab\u4E16");
    assert_string_equal(out, "ab");
    TEXT_COPY(out, "a\u4E16");
    assert_string_equal(out, "a\u4E16");
}

TEST(controls_and_broken_utf8_become_question_marks) {
    static const char *const cases[][2] = {
        {"a\n\x1B[2J\x7F", "a??[2J?"},
        {"\xC2\x9B", "??"},
        {"\xC0\xAF", "??"},
        {"\xED\xA0\x80", "???"},
        {"\xF4\x90\x80\x80", "????"},
        {"\xE4\xB8", "??"},
        {"\xE2\x80\xA8", "???"},
        {"\u00E9\u4E16\U0001F407", "\u00E9\u4E16\U0001F407"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[32];
        TEXT_COPY(text, cases[i][0]);
        text_make_printable(text);
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(an_error_is_one_line_and_can_take_a_prefix) {
    Error error;
    assert_false(fail(&error, "bad '%s'", "a\nb"));
    error_set(&error, "file: %s", error.text);
    assert_string_equal(error.text, "file: bad 'a?b'");
}

TEST(words_compare_in_any_case) {
    static const char *const words[] = {"climb", "run", NULL};
    char padded[] = " \tRun\r\n";
    assert_int_equal(text_find_word(text_trim(padded), words), 1);
    assert_int_equal(text_find_word("ru", words), -1);
    assert_int_equal(text_find_word("runs", words), -1);
    assert_true(text_ends_with("MAP.TMX", ".tmx"));
    assert_false(text_ends_with("x", ".tmx"));
    assert_int_equal(text_distance("kitten", "Sitting"), 3);
}

TEST(integers_are_whole_and_in_range) {
    static const char *const wrong[] = {
        "", "-", "1.0", "1 ", " 1", "0x1", "11", "-11", "99999999999999999999"};
    int64_t value;
    uint64_t large;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) assert_false(text_to_int(wrong[i], -10, 10, &value));
    assert_true(text_to_int("-10", -10, 10, &value) && value == -10);
    assert_true(text_to_int("+007", -10, 10, &value) && value == 7);
    assert_true(text_to_u64("18446744073709551615", &large) && large == UINT64_MAX);
    assert_false(text_to_u64("18446744073709551616", &large));
}

TEST(decimals_have_three_places) {
    static const char *const wrong[] = {"",       ".",   "-",     "1,5",
                                        "1.0001", "1e3", "1.2.3", "99999999999999999999"};
    int64_t value;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) assert_false(text_to_thousandths(wrong[i], &value));
    assert_true(text_to_thousandths("-.5", &value) && value == -500);
    assert_true(text_to_thousandths("2.", &value) && value == 2000);
    assert_true(text_to_thousandths("1.25000", &value) && value == 1250);
}

TEST(any_decimal_survives_being_written) {
    Rng rng = {3};
    for (int round = 0; round < 2000; round++) {
        int64_t value = rng_between(&rng, -round * round, round * round), read;
        Buffer text = {0};
        text_append_decimal(&text, value, 3);
        assert_true(text_to_thousandths(buffer_text(&text), &read) && read == value);
        buffer_free(&text);
    }
}

TEST(times_round_to_hundredths) {
    assert_string_equal(text_of_ticks(0).text, "0:00.00");
    assert_string_equal(text_of_ticks(1).text, "0:00.02");
    assert_string_equal(text_of_ticks(3599).text, "0:59.98");
    assert_string_equal(text_of_ticks(3741).text, "1:02.35");
    assert_string_equal(text_of_ticks(UINT32_MAX).text, "1193046:28.25");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(controls_and_broken_utf8_become_question_marks),
        cmocka_unit_test(an_error_is_one_line_and_can_take_a_prefix),
        cmocka_unit_test(words_compare_in_any_case),
        cmocka_unit_test(integers_are_whole_and_in_range),
        cmocka_unit_test(decimals_have_three_places),
        cmocka_unit_test(any_decimal_survives_being_written),
        cmocka_unit_test(times_round_to_hundredths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
