#include "tests/unit/check.h"

#include "shared/base/rng.h"
#include "shared/base/text.h"
#include "shared/base/unicode.h"

static void assert_cleaned(const char *text, const char *expected) {
    char out[NAME_SIZE];
    assert_true(unicode_clean(out, NAME_CHARACTERS, text));
    assert_string_equal(out, expected);
}

TEST(space_is_joined_and_trimmed) {
    assert_cleaned(" \t Pip \n\u3000the\u00A0hare ", "Pip the hare");
}

TEST(what_cannot_be_seen_is_dropped) {
    assert_cleaned("a\x1B\xFF\u200B\uFEFFz", "az");
    assert_cleaned("\u0301\u200D", "");
    assert_cleaned("\u3164\u2800\uFFA0\u115F\u1160", "");
    assert_cleaned("e\u0301\u0301\u0301\u0301\u0301\u0301", "e\u0301\u0301\u0301\u0301");
    assert_cleaned("\u0645\u200C\u062E", "\u0645\u200C\u062E");
}

TEST(the_limit_counts_characters) {
    char out[NAME_SIZE];
    assert_true(unicode_clean(out, 2, "\u4E16\u754C "));
    assert_false(unicode_clean(out, 2, "\u4E16\u754C!"));
    assert_string_equal(out, "\u4E16\u754C");
    assert_int_equal(unicode_length(out), 2);
}

TEST(any_bytes_clean_to_printable_text_that_stays_as_it_is) {
    static const char bytes[] = "a \n\xE2\x80\xAE\x8D\xA8\x81\xA6\xCC\xC2\x9B\xF0\x9F\x90\x87";
    Rng rng = {5};
    for (int round = 0; round < 5000; round++) {
        char text[120] = "", once[NAME_SIZE], twice[NAME_SIZE];
        for (size_t i = 0; i < sizeof text - 1; i++) text[i] = bytes[rng_below(&rng, sizeof bytes - 1)];
        unicode_clean(once, NAME_CHARACTERS, text);
        assert_true(unicode_clean(twice, NAME_CHARACTERS, once));
        text_make_printable(twice);
        assert_string_equal(once, twice);
    }
}

TEST(names_match_across_case_and_composition) {
    assert_true(unicode_same_name("Zo\u00EB", "ZOE\u0308"));
    assert_true(unicode_same_name("\uFF30ip", "pip"));
    assert_false(unicode_same_name("Zo\u00EB", "Zoe"));
}

TEST(a_numbered_name_still_fits) {
    char out[NAME_SIZE];
    unicode_number_name(out, "abcdefghijklmnopqrstuvwx", 12);
    assert_string_equal(out, "abcdefghijklmnopqrs (12)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_is_joined_and_trimmed),
        cmocka_unit_test(what_cannot_be_seen_is_dropped),
        cmocka_unit_test(the_limit_counts_characters),
        cmocka_unit_test(any_bytes_clean_to_printable_text_that_stays_as_it_is),
        cmocka_unit_test(names_match_across_case_and_composition),
        cmocka_unit_test(a_numbered_name_still_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
