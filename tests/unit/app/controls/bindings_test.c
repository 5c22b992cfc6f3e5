#include "tests/unit/check.h"

#include "client/controls/bindings.h"

static void assert_written(const Bindings *bindings, const char *expected) {
    Buffer text = {0};
    bindings_write(bindings, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void assert_round_trip(const Bindings *bindings) {
    Buffer text = {0};
    bindings_write(bindings, &text);
    assert_null(strpbrk(buffer_text(&text), ";#")); /* They would start a comment. */
    Bindings read = bindings_default();
    for (char *line = strtok((char *)text.data, "\n"); line; line = strtok(NULL, "\n")) {
        char *equals = strstr(line, " = ");
        *equals = '\0';
        Error error;
        if (!bindings_read(&read, line, equals + 3, &error)) fail_msg("%s", error.text);
    }
    assert_memory_equal(&read, bindings, sizeof read);
    buffer_free(&text);
}

TEST(the_stored_form_is_pinned) {
    Bindings bindings = bindings_default();
    assert_written(&bindings, "left = Left, A, pad dpleft\nright = Right, D, pad dpright\n"
                              "jump = Space, Up, W, pad a\nretry = R, pad y\n");
    bindings_set_key(&bindings, CONTROL_LEFT, 0, SDL_SCANCODE_UNKNOWN);
    bindings_set_key(&bindings, CONTROL_RIGHT, 2, SDL_SCANCODE_COMMA);
    bindings_set_key(&bindings, CONTROL_RETRY, 0, SDL_SCANCODE_UNKNOWN);
    bindings_set_button(&bindings, CONTROL_RETRY, SDL_CONTROLLER_BUTTON_INVALID);
    assert_written(&bindings, "left = none, A, pad dpleft\nright = Right, D, scancode 54, pad dpright\n"
                              "jump = Space, Up, W, pad a\nretry = none\n");
}

TEST(the_item_keys_are_written_only_once_they_are_chosen) {
    Bindings bindings = bindings_default();
    assert_true(bindings_read(&bindings, "retry", "E, pad x", &(Error){0}));
    assert_written(&bindings, "left = Left, A, pad dpleft\nright = Right, D, pad dpright\n"
                              "jump = Space, Up, W, pad a\nretry = E, pad x\n");
    bindings_set_key(&bindings, CONTROL_ITEM, 0, SDL_SCANCODE_Q);
    assert_written(&bindings, "left = Left, A, pad dpleft\nright = Right, D, pad dpright\n"
                              "jump = Space, Up, W, pad a\nretry = E, pad x\nitem = Q, S\n");
}

TEST(every_key_and_button_survives_saving_and_has_a_label) {
    for (int key = 1; key < SDL_NUM_SCANCODES; key++) {
        Bindings bindings = bindings_default();
        bindings_set_key(&bindings, CONTROL_JUMP, 1, (SDL_Scancode)key);
        assert_round_trip(&bindings);
        assert_string_not_equal(bindings_label(&bindings, CONTROL_JUMP, 1).text, "");
    }
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        Bindings bindings = bindings_default();
        bindings_set_button(&bindings, CONTROL_JUMP, (SDL_GameControllerButton)button);
        assert_round_trip(&bindings);
        assert_string_not_equal(bindings_label(&bindings, CONTROL_JUMP, PAD_SLOT).text, "");
    }
}

TEST(binding_a_key_that_is_in_use_swaps_the_two) {
    Bindings bindings = bindings_default();
    bindings_set_key(&bindings, CONTROL_JUMP, 0, SDL_SCANCODE_R);
    bindings_set_button(&bindings, CONTROL_JUMP, SDL_CONTROLLER_BUTTON_Y);
    assert_written(&bindings, "left = Left, A, pad dpleft\nright = Right, D, pad dpright\n"
                              "jump = R, Up, W, pad y\nretry = Space, pad a\n");
}

TEST(a_typed_line_may_have_any_case_and_spacing_and_takes_its_keys_from_others) {
    Bindings bindings = bindings_default();
    Error error;
    assert_true(bindings_read(&bindings, "Retry", "PAD  A,\tleft shift ,space,\r", &error));
    assert_written(&bindings, "left = Left, A, pad dpleft\nright = Right, D, pad dpright\n"
                              "jump = none, Up, W\nretry = Left Shift, Space, pad a\n");
}

TEST(a_bad_line_names_its_fault_and_changes_nothing) {
    const char *const cases[][3] = {
        {"fly", "F", "unknown control 'fly'"},
        {"jump", "Z, Spcae", "jump: unknown key 'Spcae'"},
        {"jump", "scancode 512", "unknown key 'scancode 512'"},
        {"jump", "pad q", "unknown pad button 'q'"},
        {"jump", "pad a, pad b", "more than one pad button"},
        {"jump", "Z, X, C, V", "more than 3 keys"},
    };
    Bindings bindings = bindings_default(), untouched = bindings;
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Error error;
        assert_false(bindings_read(&bindings, cases[i][0], cases[i][1], &error));
        assert_contains(error.text, cases[i][2]);
    }
    assert_memory_equal(&bindings, &untouched, sizeof bindings);
}

TEST(labels_follow_the_layout) {
    assert_string_equal(key_label(SDL_SCANCODE_A, SDLK_q).text, "Q");
    assert_string_equal(key_label(SDL_SCANCODE_SEMICOLON, 0xF6).text, "ö");
    assert_string_equal(key_label(SDL_SCANCODE_A, 0x444).text, "ф");
    assert_string_equal(key_label(SDL_SCANCODE_LEFT, SDLK_LEFT).text, "Left");
    assert_string_equal(key_label(SDL_SCANCODE_UNKNOWN, SDLK_UNKNOWN).text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_form_is_pinned),
        cmocka_unit_test(the_item_keys_are_written_only_once_they_are_chosen),
        cmocka_unit_test(every_key_and_button_survives_saving_and_has_a_label),
        cmocka_unit_test(binding_a_key_that_is_in_use_swaps_the_two),
        cmocka_unit_test(a_typed_line_may_have_any_case_and_spacing_and_takes_its_keys_from_others),
        cmocka_unit_test(a_bad_line_names_its_fault_and_changes_nothing),
        cmocka_unit_test(labels_follow_the_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
