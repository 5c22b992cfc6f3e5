/* The title, and the screens that need no race. */
#include "shared/base/text.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/app/screens/walk/walk.h"

static void rebind(Walk *walk) {
    Driver *driver = &walk->driver;
    const Bindings *bindings = &controls_settings(walk->app->controls)->bindings;
    driver_go_to(driver, driver->pad ? bindings_label(bindings, CONTROL_RETRY, PAD_SLOT).text : "Left");
    driver_press(driver, MENU_CONFIRM);
    driver_press(driver, MENU_PREVIOUS);
    driver_back(driver, "settings");
    driver_back(driver, "title");
    const Bindings *saved = &walk->app->profile.settings.controls.bindings;
    assert_true(driver->pad ? saved->buttons[CONTROL_RETRY] == SDL_CONTROLLER_BUTTON_LEFTSHOULDER
                            : saved->keys[CONTROL_LEFT][0] == SDL_SCANCODE_PAGEUP);
}

static void change_settings(Walk *walk) {
    Settings *settings = &walk->app->profile.settings;
    SDL_PushEvent(&(SDL_Event){.sensor = {.type = SDL_SENSORUPDATE, .data = {0, 9, 0}}});
    walk->app->abilities.hides_profile = true;
    walk_enter(walk, "Settings", "settings");
    if (walk->manner != BY_TOUCH) { /* touch_test drags it. */
        driver_go_to(&walk->driver, "Music");
        driver_press(&walk->driver, MENU_RIGHT);
        assert_int_equal(settings->volumes.music, 55);
    }
    walk_enter(walk, "Key", "key");
    walk_leave(walk, "Back", "settings");
    walk_enter(walk, "Language and text", "reading");
    walk_choose(walk, "Reduced motion", "reading");
    assert_true(settings->reduced_motion);
    walk_leave(walk, "Back", "settings");
    walk_choose(walk, "Tilt to steer: off", "tilt");
    walk_enter(walk, "Tilt to steer", "tilt");
    walk_leave(walk, "Back", "settings");
    walk_leave(walk, "Back", "title");

    TEXT_COPY(settings->name, "Tester");
    walk_choose(walk, "Settings", "settings");
    walk_type(walk, "Your name", "2");
    assert_string_equal(settings->name, "Tester2");
    walk_enter(walk, "Keys and buttons", "controls");
    if (walk->manner != BY_TOUCH) {
        rebind(walk);
        return;
    }
    walk_leave(walk, "Back", "settings");
    walk_leave(walk, "Back", "title");
}

static void read_the_help(Walk *walk) {
    const char *page = walk->app->ui.stops[0].label;
    walk_enter(walk, "How to play", "help");
    walk_choose(walk, page, "help");
    assert_contains(page, "2 of ");
    for (; !text_starts_with(page, "1 "); walk_choose(walk, page, "help")) walk_look(walk);
    walk_leave(walk, "Back", "title");
}

void walk_menus(Walk *walk) {
    walk_start(walk, "127.0.0.1");
    walk_look(walk);
    welcome_screen_open(walk->app, false);
    walk_arrive(walk, "name");
    if (walk->manner != BY_KEYBOARD) { /* Which brings up a keyboard on the screen. */
        walk_choose(walk, LONG_NAME, "name");
        assert_true(walk->app->ui.keypad.open);
        proofread(&walk->driver);
        walk_act(walk, MENU_BACK, (Rect){0, 0, 2, 2});
    }
    walk_choose(walk, "Play", "title");
    read_the_help(walk);
    change_settings(walk);
    if (walk->manner != BY_TOUCH) {
        driver_go_to(&walk->driver, "Quit");
        driver_press(&walk->driver, MENU_CONFIRM);
        assert_false(walk->driver.running);
    }
    walk_stop(walk);
}
