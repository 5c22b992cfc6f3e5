#include "tests/unit/app/controls/rig.h"

#include <math.h>

#include "client/controls/steering.h"

typedef struct {
    Uint16 heavy, light;
} Motors;

static int record_rumble(void *motors, Uint16 heavy, Uint16 light) {
    if (motors) *(Motors *)motors = (Motors){heavy, light};
    return 0;
}

static void pump(Rig *rig) {
    for (SDL_Event event; SDL_PollEvent(&event);) rig_send(rig, event);
}

static SDL_Joystick *plug_in(Rig *rig, Motors *motors) {
    SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .userdata = motors,
        .Rumble = record_rumble,
    };
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    pump(rig);
    return pad;
}

static void unplug(Rig *rig, SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(i);
    pump(rig);
    SDL_JoystickClose(pad);
}

static void set_button(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    pump(rig);
}

static void set_axis(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    pump(rig);
}

static void a_pad_that_drops_out_clears_its_input_and_works_again(void **state) {
    Rig *rig = *state;
    for (int round = 0; round < 3; round++) {
        SDL_Joystick *pad = plug_in(rig, NULL);
        set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, true);
        set_axis(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
        Input input = rig_tick(rig);
        assert_int_equal(input.accel, -10);
        assert_true(input.jump);
        assert_int_equal(rig_action(rig), MENU_CONFIRM);
        assert_int_equal(rig_action(rig), MENU_LEFT);
        assert_true(controls_pad_in_use(rig->controls, 0));

        unplug(rig, pad);
        rig->now_ms += 1000;
        assert_neutral(rig_tick(rig));
        assert_int_equal(rig_action(rig), MENU_NONE);
        assert_false(controls_pad_in_use(rig->controls, 0));
    }
}

static void unplugging_one_pad_leaves_the_other(void **state) {
    SDL_Joystick *first = plug_in(*state, NULL), *second = plug_in(*state, NULL);
    set_button(*state, second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    rig_tick(*state);
    unplug(*state, first);
    assert_int_equal(rig_tick(*state).accel, 10);
    unplug(*state, second);
}

static void devices_together_steer_no_faster_than_a_key(void **state) {
    SDL_Joystick *first = plug_in(*state, NULL), *second = plug_in(*state, NULL);
    set_axis(*state, first, SDL_CONTROLLER_AXIS_LEFTX, 17000);
    assert_int_equal(rig_tick(*state).accel, 5);
    set_axis(*state, first, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    set_axis(*state, second, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    assert_int_equal(rig_tick(*state).accel, 10);
    set_button(*state, first, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    rig_press(*state, SDL_SCANCODE_RIGHT);
    assert_int_equal(rig_tick(*state).accel, 10);
    unplug(*state, first);
    unplug(*state, second);
}

static void losing_focus_releases_the_pad(void **state) {
    SDL_Joystick *pad = plug_in(*state, NULL);
    set_button(*state, pad, SDL_CONTROLLER_BUTTON_A, true);
    set_axis(*state, pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    rig_lose_focus(*state);
    assert_neutral(rig_tick(*state));
    unplug(*state, pad);
}

static void a_held_direction_repeats_after_a_delay(void **state) {
    Rig *rig = *state;
    SDL_Joystick *pad = plug_in(rig, NULL);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    for (; rig->now_ms <= 1000; rig->now_ms++) {
        int late_ms = (int)rig->now_ms - MENU_REPEAT_DELAY_MS;
        bool due = rig->now_ms == 0 || (late_ms >= 0 && late_ms % MENU_REPEAT_INTERVAL_MS == 0);
        assert_int_equal(rig_action(rig), due ? MENU_DOWN : MENU_NONE);
    }
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
    rig->now_ms += 1000;
    assert_int_equal(rig_action(rig), MENU_NONE);
    unplug(rig, pad);
}

static void a_trembling_stick_moves_the_menu_once(void **state) {
    SDL_Joystick *pad = plug_in(*state, NULL);
    for (int i = 0; i < 10; i++) set_axis(*state, pad, SDL_CONTROLLER_AXIS_LEFTY, i % 2 ? -17000 : -23000);
    assert_int_equal(rig_action(*state), MENU_UP);
    assert_int_equal(rig_action(*state), MENU_NONE);
    unplug(*state, pad);
}

static void a_button_can_be_rebound(void **state) {
    Rig *rig = *state;
    SDL_Joystick *pad = plug_in(rig, NULL);
    controls_capture(rig->controls, CONTROL_JUMP, PAD_SLOT);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_B, true);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_B, false);
    assert_int_equal(rig_action(rig), MENU_NONE);
    assert_neutral(rig_tick(rig));
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_B, true);
    assert_true(rig_tick(rig).jump);

    controls_capture(rig->controls, CONTROL_JUMP, 0); /* A pad alone can leave a key's slot. */
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_X, true);
    assert_false(controls_capturing(rig->controls));
    unplug(rig, pad);
}

static void only_the_pad_in_use_rumbles(void **state) {
    Rig *rig = *state;
    Motors motors = {0}, spare_motors = {0};
    SDL_Joystick *spare = plug_in(rig, &spare_motors), *pad = plug_in(rig, &motors);
    controls_rumble(rig->controls, 0, 1, 5000);
    assert_int_equal(motors.light, 0);

    set_button(rig, pad, SDL_CONTROLLER_BUTTON_A, true);
    controls_settings(rig->controls)->rumble = false;
    controls_rumble(rig->controls, 0, 1, 5000);
    assert_int_equal(motors.light, 0);

    controls_settings(rig->controls)->rumble = true;
    controls_rumble(rig->controls, 0, 2, 5000);
    assert_int_equal(motors.light, UINT16_MAX);
    assert_int_equal(motors.heavy, UINT16_MAX);
    assert_int_equal(spare_motors.light, 0);
    unplug(rig, pad);
    unplug(rig, spare);
}

static void tilt_steers_only_when_turned_on(void **state) {
    Rig *rig = *state;
    rig_send(rig, (SDL_Event){.sensor = {.type = SDL_SENSORUPDATE, .data = {-6, 7, 0}}});
    assert_neutral(rig_tick(rig));
    controls_settings(rig->controls)->tilt = true;
    assert_int_equal(rig_tick(rig).accel, 10);

    SDL_Joystick *pad = plug_in(rig, NULL);
    set_button(rig, pad, SDL_CONTROLLER_BUTTON_X, true);
    rig_send(rig, (SDL_Event){.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                          .which = SDL_JoystickInstanceID(pad),
                                          .sensor = SDL_SENSOR_ACCEL,
                                          .data = {6, 7, 0}}});
    assert_int_equal(rig_tick(rig).accel, -10);
    unplug(rig, pad);
}

static int steering_of(const float gravity[3]) {
    return steering_from_lean(lean_from_gravity(gravity));
}

TEST(the_stick_gives_every_strength_in_order) {
    int previous = -10;
    assert_int_equal(steering_from_stick(INT16_MIN), -10);
    for (int x = INT16_MIN + 1; x <= INT16_MAX; x++) {
        int accel = steering_from_stick((int16_t)x);
        assert_in_range(accel - previous, 0, 1);
        assert_int_equal(steering_from_stick((int16_t)-x), -accel);
        previous = accel;
    }
    assert_int_equal(previous, 10);
    assert_int_equal(steering_from_stick(6000), 0);
}

TEST(tilt_follows_the_angle_and_ignores_nonsense) {
    assert_int_equal(steering_of((float[]){0.3F, 9.8F, 0}), 0);
    assert_int_equal(steering_of((float[]){-2.35F, 9.5F, 0}), 5); /* 14 degrees, upright. */
    assert_int_equal(steering_of((float[]){-2.35F, 0, 9.5F}), 5); /* And lying flat. */
    assert_int_equal(steering_of((float[]){500, 0, 9.8F}), -10);
    assert_int_equal(steering_of((float[]){0.5F, 0, 0}), 0);
    assert_int_equal(steering_of((float[]){NAN, 9.8F, 0}), 0);
    assert_int_equal(steering_of((float[]){INFINITY, 9.8F, 0}), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_that_drops_out_clears_its_input_and_works_again),
        RIG_TEST(unplugging_one_pad_leaves_the_other),
        RIG_TEST(devices_together_steer_no_faster_than_a_key),
        RIG_TEST(losing_focus_releases_the_pad),
        RIG_TEST(a_held_direction_repeats_after_a_delay),
        RIG_TEST(a_trembling_stick_moves_the_menu_once),
        RIG_TEST(a_button_can_be_rebound),
        RIG_TEST(only_the_pad_in_use_rumbles),
        RIG_TEST(tilt_steers_only_when_turned_on),
        cmocka_unit_test(the_stick_gives_every_strength_in_order),
        cmocka_unit_test(tilt_follows_the_angle_and_ignores_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
