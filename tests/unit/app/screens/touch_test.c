/* Steering by touch and by tilt, scrolling, and what the game offers in a browser. */
#include "client/play/level_shelf.h"
#include "client/screens/touch_keys.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/scratch.h"

#define LOOPBACK "127.0.0.1"

static void start_course(Driver *driver) {
    LevelOrigin origin = {.source = SOURCE_SEED, .mode = MODE_RUN, .length = LENGTH_SHORT, .seed = 7};
    time_trial_open(driver->app, generated_stage(origin, RULES_RACE));
    driver_wait_for(driver, "trial");
    driver_skip(driver, 3.1F);
}

/* What the racer does from now on. */
static Input steering(Driver *driver) {
    driver_skip(driver, 0.1F);
    const Tape *inputs = &driver->app->play.trial->run.inputs;
    return tape_at(inputs, tape_ticks(inputs));
}

static void lean(Driver *driver, float degrees) {
    float angle = degrees * TAU / 360;
    SDL_PushEvent(&(SDL_Event){
        .sensor = {.type = SDL_SENSORUPDATE, .data = {-9.8F * sinf(angle), 9.8F * cosf(angle), 0}}});
    driver_frame(driver);
}

static bool offers(const Driver *driver, const char *label) {
    for (int i = 0; i < driver->app->ui.stop_count; i++)
        if (strcmp(driver->app->ui.stops[i].label, label) == 0) return true;
    return false;
}

static void two_thumbs_steer_and_jump_on_a_desktops_touch_screen(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    start_course(&driver);
    fingers_tap_at(&driver, (Vec){400, 10}); /* The first touch brings out the keys. */
    TouchLayout keys = touch_layout(driver.app, &driver.app->play.trial->scene);
    Vec left = rect_centre(keys.faces[CONTROL_LEFT]), jump = rect_centre(keys.faces[CONTROL_JUMP]);
    fingers_send(&driver, SDL_FINGERDOWN, 1, rect_centre(keys.faces[CONTROL_RIGHT]));
    fingers_send(&driver, SDL_FINGERDOWN, 2, jump);
    assert_true(steering(&driver).accel == ACCEL_MAX && steering(&driver).jump);
    fingers_send(&driver, SDL_FINGERUP, 2, jump);
    fingers_send(&driver, SDL_FINGERMOTION, 1, left);
    assert_true(steering(&driver).accel == -ACCEL_MAX && !steering(&driver).jump);

    fingers_tap_at(&driver, rect_centre(touch_menu_box(driver.app)));
    driver_wait_for(&driver, "trial_paused");
    fingers_send(&driver, SDL_FINGERUP, 1, left);
    fingers_tap(&driver, "Resume", "trial");
    assert_int_equal(steering(&driver).accel, 0);
    driver_stop(&driver);
}

static void tilt_steers_from_the_lean_that_was_set_as_straight(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    lean(&driver, 20);
    fingers_tap(&driver, "Settings", "settings");
    fingers_tap(&driver, "Tilt to steer: off", "tilt");
    fingers_tap(&driver, "Tilt to steer", "tilt");
    fingers_tap(&driver, "This is straight", "tilt");
    driver_stop(&driver);

    driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    start_course(&driver);
    assert_int_equal(steering(&driver).accel, 0);
    static const struct {
        float degrees;
        int accel;
    } leans[] = {{20, 0}, {45, ACCEL_MAX}, {34, 5}, {-5, -ACCEL_MAX}};
    for (size_t i = 0; i < SDL_arraysize(leans); i++) {
        lean(&driver, leans[i].degrees);
        assert_int_equal(steering(&driver).accel, leans[i].accel);
    }
    driver_stop(&driver);
}

static void a_drag_scrolls_or_slides_and_presses_nothing(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    const Settings *settings = &driver.app->profile.settings;
    fingers_hold_phone(&driver, SIDEWAYS);
    fingers_tap(&driver, "Settings", "settings");
    Vec ghosts = rect_centre(fingers_reach(&driver, "Ghosts"));
    fingers_drag(&driver, ghosts, (Vec){ghosts.x, ghosts.y - 100});
    assert_float_equal(rect_centre(fingers_reach(&driver, "Ghosts")).y, ghosts.y - 100, 1);
    assert_true(settings->ghosts);
    Rect music = fingers_reach(&driver, "Music");
    fingers_drag(&driver, rect_centre(music), (Vec){rect_right(music), rect_centre(music).y});
    assert_int_equal(settings->volumes.music, 100);

    fingers_tap(&driver, "Mute", "settings");
    fingers_hold_phone(&driver, UPRIGHT);
    assert_string_equal(ui_focused_label(&driver.app->ui), "Mute");
    fingers_tap(&driver, "Your name", "settings");
    fingers_hold_phone(&driver, SIDEWAYS);
    driver_enter_text(&driver, "2");
    assert_string_equal(settings->name, "Tester2");
    driver_stop(&driver);
}

static void a_link_asks_for_a_name_once_and_a_browser_is_not_offered_what_it_cannot_do(void **folder) {
    Address address;
    Hosting *server = driver_start_server(*folder, "", &address);
    AddressText link = address_text(&address);
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    App *app = driver.app;
    app->abilities = (Abilities){.home_link = link.text};
    app->unnamed = true;
    first_visit_open(app);
    driver_wait_for(&driver, "name");
    driver_enter_text(&driver, " Zoë ");
    driver_wait_for(&driver, "lobby");
    assert_string_equal(session_self(visit_session(app->play.visit))->entrant.name, "Zoë");
    Profile saved;
    assert_true(profile_open(&saved, *folder, &(Error){0}) && profile_load(&saved, &(Error){0}));
    assert_string_equal(saved.settings.name, "Zoë");

    driver_back(&driver, "leave");
    driver_choose(&driver, "Leave", "title");
    assert_false(offers(&driver, "Host a game") || offers(&driver, "Quit"));
    driver_choose(&driver, "Play online", "lobby");
    driver_stop(&driver);
    hosting_stop(server);
}

static void clicks_and_the_wheel_do_not_hold_up_a_key(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    start_course(&driver);
    for (int i = 0; i < 10; i++) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
        SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    }
    driver_queue_key(SDL_SCANCODE_RIGHT, KMOD_NONE, true);
    assert_int_equal(steering(&driver).accel, ACCEL_MAX);
    driver_stop(&driver);
}

static void a_loaded_key_replaces_the_old_one_which_is_kept(void **folder) {
    Profile profile;
    Error error;
    Identity given = identity_create(), used = {0};
    Buffer text = {0};
    identity_write(&given, &text);
    assert_true(profile_open(&profile, *folder, &error));
    assert_true(file_write(profile_path(&profile, KEY_FILE).text, bytes_of_text("old"), 0600, &error));
    assert_false(profile_replace_key(&profile, bytes_of_text("a photo"), &used, &error));
    assert_false(file_exists(profile_path(&profile, KEY_FILE ".kept-1").text));
    assert_true(profile_replace_key(&profile, buffer_bytes(&text), &used, &error));
    assert_true(player_key_equal(&used.key, &given.key));
    assert_true(file_read(profile_path(&profile, KEY_FILE ".kept-1").text, &text, &error));
    assert_string_equal(buffer_text(&text), "old");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_thumbs_steer_and_jump_on_a_desktops_touch_screen),
        scratch_test(tilt_steers_from_the_lean_that_was_set_as_straight),
        scratch_test(a_drag_scrolls_or_slides_and_presses_nothing),
        scratch_test(a_link_asks_for_a_name_once_and_a_browser_is_not_offered_what_it_cannot_do),
        scratch_test(clicks_and_the_wheel_do_not_hold_up_a_key),
        scratch_test(a_loaded_key_replaces_the_old_one_which_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
