#include "tests/unit/app/screens/walk/walk.h"

#include "client/screens/touch_keys.h"
#include "shared/base/text.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/scratch.h"

void walk_start(Walk *walk, const char *discover) {
    static int games;
    char name[32];
    snprintf(name, sizeof name, "profile-%d", ++games);
    Path profile = path_join(walk->folder, name);
    walk->driver =
        driver_start(profile.text, walk->manner == BY_PAD ? DEVICE_PAD : DEVICE_KEYBOARD, discover);
    walk->app = walk->driver.app;
    TEXT_COPY(walk->app->profile.settings.name, LONG_NAME);
    if (walk->manner == BY_TOUCH) fingers_hold_phone(&walk->driver, games % 2 ? SIDEWAYS : UPRIGHT);
    driver_frame(&walk->driver);
}

void walk_stop(Walk *walk) {
    driver_stop(&walk->driver);
    proofread_put_away();
}

void walk_look(Walk *walk) {
    driver_frame(&walk->driver);
    Showing showing = walk->app->showing;
    walk->seen[showing] = true;
    /* The editor's one widget takes the directions for its cursor. */
    if (walk->manner != BY_TOUCH && walk->app->ui.stop_count > 0 && showing != SHOWING_EDITOR)
        driver_tour(&walk->driver);
    proofread(&walk->driver);
}

void walk_arrive(Walk *walk, const char *screen) {
    driver_wait_for(&walk->driver, screen);
    walk_look(walk);
}

void walk_choose(Walk *walk, const char *label, const char *screen) {
    driver_frame(&walk->driver);
    (walk->manner == BY_TOUCH ? fingers_tap : driver_choose)(&walk->driver, label, screen);
}

void walk_enter(Walk *walk, const char *label, const char *screen) {
    walk_choose(walk, label, screen);
    walk_look(walk);
}

void walk_leave(Walk *walk, const char *label, const char *screen) {
    if (walk->manner == BY_TOUCH)
        walk_choose(walk, label, screen);
    else
        driver_back(&walk->driver, screen);
}

void walk_open_first_row(Walk *walk, const char *list, const char *screen) {
    if (walk->manner == BY_TOUCH) {
        Rect box = fingers_reach(&walk->driver, list);
        Vec edge = {2, rect_centre(canvas_bounds(walk->app->canvas)).y};
        if (box.y < 0) fingers_drag(&walk->driver, edge, (Vec){edge.x, edge.y - box.y + 40});
        fingers_tap_at(&walk->driver, (Vec){rect_centre(box).x, fingers_find(&walk->driver, list).y + 20});
    } else {
        driver_go_to(&walk->driver, list);
        driver_press(&walk->driver, MENU_CONFIRM);
    }
    driver_wait_for(&walk->driver, screen);
}

void walk_type(Walk *walk, const char *label, const char *text) {
    if (walk->manner == BY_TOUCH) {
        fingers_type(&walk->driver, label, text);
        return;
    }
    driver_go_to(&walk->driver, label);
    driver_enter_text(&walk->driver, text);
}

void walk_act(Walk *walk, MenuAction action, Rect box) {
    if (walk->manner == BY_TOUCH)
        fingers_tap_at(&walk->driver, rect_centre(box));
    else
        driver_press(&walk->driver, action);
}

void walk_pause(Walk *walk, const char *screen) {
    if (walk->manner == BY_TOUCH) fingers_check_target(walk->app, touch_menu_box(walk->app), "menu");
    walk_act(walk, MENU_PAUSE, touch_menu_box(walk->app));
    walk_arrive(walk, screen);
}
