#include "tests/unit/app/controls/rig.h"

static void tap(Rig *rig, SDL_Scancode key) {
    rig_press(rig, key);
    rig_release(rig, key);
}

static void arrows_and_wasd_steer_while_held(void **state) {
    const struct {
        SDL_Scancode key;
        Input input;
    } cases[] = {
        {SDL_SCANCODE_LEFT, {.accel = -10}},  {SDL_SCANCODE_A, {.accel = -10}},
        {SDL_SCANCODE_RIGHT, {.accel = 10}},  {SDL_SCANCODE_D, {.accel = 10}},
        {SDL_SCANCODE_UP, {.jump = true}},    {SDL_SCANCODE_W, {.jump = true}},
        {SDL_SCANCODE_SPACE, {.jump = true}}, {SDL_SCANCODE_R, {.retry = true}},
        {SDL_SCANCODE_DOWN, {.item = true}},  {SDL_SCANCODE_S, {.item = true}},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        rig_press(*state, cases[i].key);
        for (int tick = 0; tick < 30; tick++) {
            Input input = rig_tick(*state);
            assert_int_equal(input.accel, cases[i].input.accel);
            assert_int_equal(input.jump, cases[i].input.jump);
            assert_int_equal(input.retry, cases[i].input.retry);
            assert_int_equal(input.item, cases[i].input.item);
        }
        rig_release(*state, cases[i].key);
        assert_neutral(rig_tick(*state));
    }
}

static void keys_go_by_position_not_by_letter(void **state) {
    /* On AZERTY, the key at A's place types q, and the key at Q's place types a. */
    rig_send(*state, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_Q, SDLK_a, 0, 0}}});
    assert_neutral(rig_tick(*state));
    rig_send(*state, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, SDLK_q, 0, 0}}});
    assert_int_equal(rig_tick(*state).accel, -10);
}

static void opposite_keys_cancel_and_like_keys_do_not_add(void **state) {
    rig_press(*state, SDL_SCANCODE_RIGHT);
    rig_press(*state, SDL_SCANCODE_D);
    assert_int_equal(rig_tick(*state).accel, 10);
    rig_press(*state, SDL_SCANCODE_LEFT);
    assert_int_equal(rig_tick(*state).accel, 0);
    rig_release(*state, SDL_SCANCODE_LEFT);
    rig_release(*state, SDL_SCANCODE_D);
    assert_int_equal(rig_tick(*state).accel, 10);
}

static void a_tap_between_two_ticks_counts_once(void **state) {
    tap(*state, SDL_SCANCODE_SPACE);
    tap(*state, SDL_SCANCODE_LEFT);
    Input input = rig_tick(*state);
    assert_true(input.jump);
    assert_int_equal(input.accel, -10);
    assert_neutral(rig_tick(*state));
}

static void a_tap_during_the_countdown_is_forgotten(void **state) {
    Rig *rig = *state;
    tap(rig, SDL_SCANCODE_R);
    rig->now_ms += 1000;
    assert_neutral(rig_tick(rig));
}

static void losing_focus_releases_every_key(void **state) {
    rig_press(*state, SDL_SCANCODE_LEFT);
    rig_press(*state, SDL_SCANCODE_SPACE);
    rig_lose_focus(*state);
    assert_neutral(rig_tick(*state));
    rig_press(*state, SDL_SCANCODE_RIGHT);
    assert_int_equal(rig_tick(*state).accel, 10);
}

static void menu_keys_queue_in_order_and_only_directions_repeat(void **state) {
    rig_press(*state, SDL_SCANCODE_S);
    rig_repeat(*state, SDL_SCANCODE_S);
    rig_press(*state, SDL_SCANCODE_SPACE);
    rig_repeat(*state, SDL_SCANCODE_SPACE);
    rig_send(*state,
             (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_TAB, 0, KMOD_LSHIFT, 0}}});
    rig_send(*state,
             (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_TAB, 0, KMOD_LALT, 0}}});
    rig_press(*state, SDL_SCANCODE_ESCAPE);
    const MenuAction expected[] = {MENU_DOWN, MENU_DOWN, MENU_CONFIRM, MENU_PREVIOUS, MENU_BACK, MENU_NONE};
    for (size_t i = 0; i < SDL_arraysize(expected); i++) assert_int_equal(rig_action(*state), expected[i]);
}

static void a_flood_of_keys_leaves_a_bounded_queue(void **state) {
    for (int i = 0; i < 1000; i++) tap(*state, SDL_SCANCODE_DOWN);
    int count = 0;
    while (rig_action(*state) != MENU_NONE) count++;
    assert_int_equal(count, MENU_QUEUE_MAX);
}

static void typing_neither_steers_nor_moves_the_menu(void **state) {
    Rig *rig = *state;
    rig_press(rig, SDL_SCANCODE_D);
    rig_tick(rig);
    rig_action(rig);
    controls_set_typing(rig->controls, true);
    rig_press(rig, SDL_SCANCODE_R);
    rig_press(rig, SDL_SCANCODE_SPACE);
    rig_press(rig, SDL_SCANCODE_LEFT);
    rig_press(rig, SDL_SCANCODE_RETURN);
    assert_neutral(rig_tick(rig));
    assert_int_equal(rig_action(rig), MENU_CONFIRM);
    assert_int_equal(rig_action(rig), MENU_NONE);
}

static void an_accented_key_can_be_bound(void **state) {
    Rig *rig = *state;
    controls_capture(rig->controls, CONTROL_JUMP, 0);
    assert_true(rig_repeat(rig, SDL_SCANCODE_RETURN)); /* Still held from choosing the slot. */
    assert_true(controls_capturing(rig->controls));

    SDL_Event e_acute = {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_2, 0xE9, 0, 0}}};
    assert_true(rig_send(rig, e_acute));
    assert_false(controls_capturing(rig->controls));
    assert_neutral(rig_tick(rig));
    assert_int_equal(rig_action(rig), MENU_NONE);

    tap(rig, SDL_SCANCODE_SPACE);
    assert_false(rig_tick(rig).jump);
    assert_false(rig_send(rig, e_acute));
    assert_true(rig_tick(rig).jump);
}

static void escape_cancels_a_capture_and_delete_empties_the_slot(void **state) {
    Rig *rig = *state;
    const SDL_Scancode *slot = &controls_settings(rig->controls)->bindings.keys[CONTROL_LEFT][1];
    controls_capture(rig->controls, CONTROL_LEFT, 1);
    assert_true(rig_press(rig, SDL_SCANCODE_ESCAPE));
    assert_false(controls_capturing(rig->controls));
    assert_int_equal(rig_action(rig), MENU_NONE);
    assert_int_equal(*slot, SDL_SCANCODE_A);

    controls_capture(rig->controls, CONTROL_LEFT, 1);
    rig_press(rig, SDL_SCANCODE_DELETE);
    assert_int_equal(*slot, SDL_SCANCODE_UNKNOWN);
    rig_press(rig, SDL_SCANCODE_UNKNOWN); /* A key that SDL cannot place matches no empty slot. */
    assert_neutral(rig_tick(rig));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(arrows_and_wasd_steer_while_held),
        RIG_TEST(keys_go_by_position_not_by_letter),
        RIG_TEST(opposite_keys_cancel_and_like_keys_do_not_add),
        RIG_TEST(a_tap_between_two_ticks_counts_once),
        RIG_TEST(a_tap_during_the_countdown_is_forgotten),
        RIG_TEST(losing_focus_releases_every_key),
        RIG_TEST(menu_keys_queue_in_order_and_only_directions_repeat),
        RIG_TEST(a_flood_of_keys_leaves_a_bounded_queue),
        RIG_TEST(typing_neither_steers_nor_moves_the_menu),
        RIG_TEST(an_accented_key_can_be_bound),
        RIG_TEST(escape_cancels_a_capture_and_delete_empties_the_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
