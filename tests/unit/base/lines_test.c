#include "tests/unit/check.h"

#include "shared/base/lines.h"

/* `expected` is "NUMBER:word,word," for each line that has words. */
static void assert_lines(const char *text, const char *expected) {
    Lines lines;
    Error error;
    Buffer seen = {0};
    assert_true(lines_open(&lines, bytes_of_text(text), "f", &error));
    while (lines_next(&lines)) {
        buffer_printf(&seen, "%d:", lines.number);
        for (int i = 0; i < lines.word_count; i++) buffer_printf(&seen, "%s,", lines.words[i]);
    }
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    lines_close(&lines);
}

TEST(every_line_ending_counts_once) {
    assert_lines("a\nb\r\nc\rd", "1:a,2:b,3:c,4:d,");
    assert_lines("\r\n\r\na\n\n", "3:a,");
    assert_lines("", "");
}

TEST(marks_blanks_and_comments_are_not_words) {
    assert_lines("\xEF\xBB\xBFx\t y\xC2\xA0z // note\n// only a note\n w//note", "1:x,y,z,3:w,");
}

TEST(words_past_the_limit_are_still_counted) {
    Lines lines;
    Error error;
    assert_true(lines_open(&lines, bytes_of_text("\n1 2 3 4 5 6 7 8 9 10"), "f", &error));
    assert_true(lines_next(&lines));
    assert_int_equal(lines.word_count, 10);
    assert_false(lines_fail(&lines, &error, "too %s", "long"));
    assert_string_equal(error.text, "f:2: too long");
    lines_close(&lines);
}

TEST(raw_lines_keep_everything) {
    Lines lines;
    Error error;
    assert_true(lines_open(&lines, bytes_of_text(" a // b\r\n\n"), "f", &error));
    assert_string_equal(lines_take(&lines), " a // b");
    assert_string_equal(lines_take(&lines), "");
    assert_null(lines_take(&lines));
    lines_close(&lines);
}

TEST(utf16_and_binary_files_are_refused_by_name) {
    Lines lines;
    Error error;
    assert_false(lines_open(&lines, (Bytes){(const uint8_t *)"\xFF\xFEh\0", 4}, "f", &error));
    assert_contains(error.text, "save it as UTF-8");
    lines_close(&lines);
    assert_false(lines_open(&lines, (Bytes){(const uint8_t *)"a\0b", 3}, "f", &error));
    assert_contains(error.text, "not a text file");
    lines_close(&lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_counts_once),
        cmocka_unit_test(marks_blanks_and_comments_are_not_words),
        cmocka_unit_test(words_past_the_limit_are_still_counted),
        cmocka_unit_test(raw_lines_keep_everything),
        cmocka_unit_test(utf16_and_binary_files_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
