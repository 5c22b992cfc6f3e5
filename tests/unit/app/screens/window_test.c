/* The game as its window sees it: focus, minimising, the mouse, the clipboard and input methods. */
#include "client/profile/replays.h"
#include "client/view/cast.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/scratch.h"

#define LOOPBACK "127.0.0.1"

static void lose_focus(Driver *driver) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_frame(driver);
}

static void push_text(Driver *driver, Uint32 type, const char *text) {
    SDL_Event event = {.type = type};
    text_copy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, SDL_TEXTINPUTEVENT_TEXT_SIZE, text);
    SDL_PushEvent(&event);
    driver_frame(driver);
}

static void two_presses_start_a_race_and_lost_focus_lets_go_of_the_keys(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    driver_press(&driver, MENU_CONFIRM);
    driver_wait_for(&driver, "lobby");
    driver_press(&driver, MENU_CONFIRM);
    driver_wait_for(&driver, "race");
    Session *session = visit_session(driver.app->play.visit);
    assert_int_equal(session_lineup(session)->racer_count, 6);

    driver_key(&driver, SDL_SCANCODE_RIGHT, KMOD_NONE, true);
    driver_wait_until(&driver, session_world(session)->velocity.x > 0);
    lose_focus(&driver);
    uint32_t tick = session_world(session)->tick;
    driver_wait_until(&driver, session_world(session)->tick > tick);
    assert_int_equal(session_world(session)->velocity.x, 0);
    assert_string_equal(showing_name(driver.app->showing), "race");
    driver_stop(&driver);
}

static void a_hidden_window_sleeps_and_still_finishes_its_race(void **folder) {
    Address address;
    Hosting *server = driver_start_server(*folder, "", &address);
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    room_screen_open(driver.app, visit_join(&driver.app->play.locals, &address, ""), false);
    driver_wait_for(&driver, "lobby");
    driver_press(&driver, MENU_CONFIRM);
    SDL_HideWindow(driver.app->window.handle);

    Session *session = visit_session(driver.app->play.visit);
    uint64_t hidden_at = process_now_us(), frames = 0;
    driver_wait_until(&driver, ++frames && session_own_result(session));
    assert_true(frames <= 5 + (process_now_us() - hidden_at) * 30 / 1000000);
    assert_string_equal(showing_name(driver.app->showing), "lobby"); /* Nothing has been drawn since. */
    assert_true(session_own_result(session)->outcome.finish_tick > 0);
    assert_int_equal(session_own_result(session)->corrections, 0);
    SDL_ShowWindow(driver.app->window.handle);
    driver_wait_for(&driver, "results");
    driver_stop(&driver);
    hosting_stop(server);
}

static void a_time_trial_pauses_with_the_focus_and_keeps_every_run(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    Level *level = level_load("tests/unit/app/screens/one-bounce.level", &(Error){0});
    time_trial_open(driver.app, stage_create(level, &(LevelOrigin){.source = SOURCE_FILE}, RULES_RACE, 600));
    driver_wait_for(&driver, "trial");
    lose_focus(&driver);
    driver_skip(&driver, 8);
    assert_string_equal(showing_name(driver.app->showing), "trial_paused");
    driver_choose(&driver, "Resume", "trial");
    driver_skip(&driver, 7);
    assert_string_equal(showing_name(driver.app->showing), "trial_result");
    driver_tour(&driver);

    driver_press(&driver, MENU_SHORTCUT);
    driver_wait_for(&driver, "trial");
    driver_key(&driver, SDL_SCANCODE_R, KMOD_NONE, true);
    driver_skip(&driver, 7);
    driver_key(&driver, SDL_SCANCODE_R, KMOD_NONE, false);
    ReplayList replays = profile_list_replays(*folder);
    assert_int_equal(replays.count, 2);
    replay_list_free(&replays);

    driver_choose(&driver, "Replay", "replay");
    driver_click(&driver, "Pause", 0.5F);
    driver_click(&driver, "Speed 1×", 0.5F);
    driver_click(&driver, "Position", 0.5F);
    driver_skip(&driver, 5);
    driver_click(&driver, "Play", 0.5F);
    driver_skip(&driver, 0.3F);
    assert_string_equal(ui_focused_label(&driver.app->ui), "Pause");
    driver_skip(&driver, 0.7F); /* At double speed, that is the rest of its 3.4 seconds. */
    assert_string_equal(ui_focused_label(&driver.app->ui), "Play");
    driver_stop(&driver);
}

static void the_mouse_works_buttons_steppers_sliders_and_switches(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    const Settings *settings = &driver.app->profile.settings;
    int character = settings->character;
    driver_click(&driver, "Settings", 0.5F);
    driver_wait_for(&driver, "settings");
    driver_click(&driver, "Character", 0.95F);
    driver_click(&driver, "Music", 0.85F);
    driver_click(&driver, "Language and text", 0.5F);
    driver_wait_for(&driver, "reading");
    driver_tour(&driver);
    driver_click(&driver, "Reduced motion", 0.5F);
    driver_click(&driver, "Text size", 0.95F);
    driver_click(&driver, "Language", 0.95F);
    driver_back(&driver, "settings");
    driver_click(&driver, "Back", 0.5F);
    driver_wait_for(&driver, "title");
    driver_stop(&driver);

    Profile saved;
    assert_true(profile_open(&saved, *folder, &(Error){0}) && profile_load(&saved, &(Error){0}));
    assert_int_equal(saved.settings.character, (character + 1) % CAST_SIZE);
    assert_int_equal(saved.settings.volumes.music, 100);
    assert_true(saved.settings.reduced_motion);
    assert_int_equal(saved.settings.text_size, 1);
    assert_int_equal(saved.settings.language, 1 + LANGUAGE_ENGLISH);
}

static void a_field_takes_a_paste_and_an_input_method(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    const char *name = driver.app->profile.settings.name;
    driver_choose(&driver, "Settings", "settings");
    driver_go_to(&driver, "Your name");
    SDL_SetClipboardText(" Зоя\r\n");
    driver_key(&driver, SDL_SCANCODE_A, KMOD_LCTRL, true);
    driver_key(&driver, SDL_SCANCODE_V, KMOD_LCTRL, true);
    assert_string_equal(name, "Зоя");

    push_text(&driver, SDL_TEXTEDITING, "xiao");
    driver_key(&driver, SDL_SCANCODE_BACKSPACE, KMOD_NONE, true);
    driver_press(&driver, MENU_BACK);
    assert_string_equal(showing_name(driver.app->showing), "settings");
    assert_string_equal(name, "Зоя");
    push_text(&driver, SDL_TEXTINPUT, "小");
    assert_string_equal(name, "Зоя 小");
    driver_back(&driver, "title");
    assert_false(SDL_IsTextInputActive());
    driver_stop(&driver);
}

static void keys_pressed_within_one_slow_frame_all_count(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    driver_choose(&driver, "Settings", "settings");
    static const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_S};
    for (size_t i = 0; i < 2 * COUNT_OF(keys); i++) driver_queue_key(keys[i / 2], KMOD_NONE, i % 2 == 0);
    driver_skip(&driver, 2);
    assert_string_equal(driver.app->profile.settings.name, "Teste");
    assert_string_equal(ui_focused_label(&driver.app->ui), "Effects");

    /* Leaving a screen from its text field must not swallow the next key as typing. */
    driver_go_to(&driver, "Your name");
    driver_queue_key(SDL_SCANCODE_ESCAPE, KMOD_NONE, true);
    driver_queue_key(SDL_SCANCODE_D, KMOD_NONE, true);
    driver_queue_key(SDL_SCANCODE_D, KMOD_NONE, false);
    driver_skip(&driver, 1);
    assert_string_equal(ui_focused_label(&driver.app->ui), "How to play");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_presses_start_a_race_and_lost_focus_lets_go_of_the_keys),
        scratch_test(a_hidden_window_sleeps_and_still_finishes_its_race),
        scratch_test(a_time_trial_pauses_with_the_focus_and_keeps_every_run),
        scratch_test(the_mouse_works_buttons_steppers_sliders_and_switches),
        scratch_test(a_field_takes_a_paste_and_an_input_method),
        scratch_test(keys_pressed_within_one_slow_frame_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
