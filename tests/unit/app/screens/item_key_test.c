/* The item can be used with a keyboard, a pad or a thumb, in a Quick race. */
#include "client/screens/touch_keys.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/scratch.h"

static const Scene *start_quick_race(Driver *driver) {
    driver_choose(driver, "Quick race", "lobby");
    Visit *visit = driver->app->play.visit;
    visit_toggle_ready(visit);
    driver_wait_for(driver, "race");
    driver_wait_until(driver, visit->visitors[0].has_scene);
    assert_non_null(visit->visitors[0].scene.mail);
    return &visit->visitors[0].scene;
}

static Input held(Driver *driver) {
    driver_frame(driver);
    assert_string_equal(showing_name(driver->app->showing), "race");
    return controls_read(driver->app->controls, 0, app_now_ms(driver->app)).held;
}

static void by_key_and_by_pad(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_PAD, "127.0.0.1");
    start_quick_race(&driver);
    for (int down = 1; down >= 0; down--) {
        driver_key(&driver, SDL_SCANCODE_DOWN, KMOD_NONE, down);
        assert_int_equal(held(&driver).item, down);
    }
    SDL_JoystickSetVirtualButton(driver.pad, SDL_CONTROLLER_BUTTON_X, true);
    assert_true(held(&driver).item);
    driver_stop(&driver);
}

static void by_a_thumb_on_a_key_of_its_own(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, "127.0.0.1");
    const Scene *scene = start_quick_race(&driver);
    for (Grip grip = UPRIGHT; grip <= SIDEWAYS; grip++) {
        fingers_hold_phone(&driver, grip);
        fingers_tap_at(&driver, (Vec){200, 100}); /* The first touch brings out the keys. */
        TouchLayout keys = touch_layout(driver.app, scene);
        Rect face = keys.faces[CONTROL_ITEM];
        for (Control other = 0; other < CONTROL_ITEM; other++)
            assert_false(rect_overlaps(face, keys.faces[other]));
        fingers_send(&driver, SDL_FINGERDOWN, 1, rect_centre(face));
        assert_int_equal(input_pack(held(&driver)), input_pack((Input){.item = true}));
        fingers_send(&driver, SDL_FINGERUP, 1, rect_centre(face));
        assert_false(held(&driver).item);
    }
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(by_key_and_by_pad),
        scratch_test(by_a_thumb_on_a_key_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
