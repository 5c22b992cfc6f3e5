#include "client/ui/text_edit.h"

#include "tests/unit/check.h"

TEST(the_caret_moves_and_erases_by_whole_characters) {
    char text[4 * 8 + 1] = "";
    TextEdit edit = {.text = text, .max_characters = 8};
    text_edit_insert(&edit, "aЖ小😀");
    text_edit_press(&edit, EDIT_LEFT);
    text_edit_press(&edit, EDIT_BACKSPACE);
    assert_string_equal(text, "aЖ😀");
    text_edit_press(&edit, EDIT_HOME);
    text_edit_press(&edit, EDIT_BACKSPACE);
    text_edit_press(&edit, EDIT_RIGHT);
    text_edit_press(&edit, EDIT_DELETE);
    text_edit_insert(&edit, "é");
    assert_string_equal(text, "aé😀");
    text_edit_press(&edit, EDIT_END);
    text_edit_press(&edit, EDIT_RIGHT);
    text_edit_press(&edit, EDIT_DELETE);
    assert_int_equal(edit.caret, strlen("aé😀"));
}

TEST(a_joined_emoji_is_typed_whole_and_erased_whole) {
    char text[4 * 8 + 1] = "";
    TextEdit edit = {.text = text, .max_characters = 8};
    text_edit_insert(&edit, "a👩‍🚀🇪🇸");
    text_edit_press(&edit, EDIT_BACKSPACE);
    assert_string_equal(text, "a👩‍🚀");
    text_edit_press(&edit, EDIT_BACKSPACE);
    assert_string_equal(text, "a");
}

TEST(a_paste_is_cleaned_and_cut_to_the_limit) {
    char text[4 * 5 + 1] = "";
    TextEdit edit = {.text = text, .max_characters = 5};
    text_edit_insert(&edit, "a\r\n\x1b\xff\xE2\x80\x8B😀😀😀😀😀");
    assert_string_equal(text, "a 😀😀😀");
}

TEST(typing_replaces_a_selection) {
    char text[4 * 3 + 1] = "old";
    TextEdit edit = {.text = text, .max_characters = 3};
    text_edit_press(&edit, EDIT_SELECT_ALL);
    text_edit_insert(&edit, "n");
    text_edit_insert(&edit, "ew");
    assert_string_equal(text, "new");
    text_edit_press(&edit, EDIT_SELECT_ALL);
    text_edit_press(&edit, EDIT_BACKSPACE);
    assert_string_equal(text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_moves_and_erases_by_whole_characters),
        cmocka_unit_test(a_joined_emoji_is_typed_whole_and_erased_whole),
        cmocka_unit_test(a_paste_is_cleaned_and_cut_to_the_limit),
        cmocka_unit_test(typing_replaces_a_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
