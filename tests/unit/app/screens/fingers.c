#include "tests/unit/app/screens/fingers.h"

#include "client/screens/touch_keys.h"
#include "client/ui/keypad.h"
#include "tests/unit/check.h"

enum { TARGET_POINTS_MIN = 44 };

void fingers_hold_phone(Driver *driver, Grip grip) {
    Window *window = &driver->app->window;
    bool upright = grip == UPRIGHT;
    SDL_SetWindowSize(window->handle, upright ? 390 : 844, upright ? 844 : 390);
    window->handheld = true;
    window->unsafe.left = window->unsafe.right = upright ? 0 : 47;
    window->unsafe.top = upright ? 47 : 0;
    window->unsafe.bottom = upright ? 34 : 21;
    for (int i = 0; i < 3; i++) driver_frame(driver);
}

void fingers_send(Driver *driver, SDL_EventType type, int finger, Vec at) {
    Rect bounds = canvas_bounds(driver->app->canvas);
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {.type = type, .fingerId = finger, .x = at.x / bounds.w, .y = at.y / bounds.h}});
    do driver_frame(driver);
    while (SDL_HasEvent(type));
}

void fingers_tap_at(Driver *driver, Vec at) {
    fingers_send(driver, SDL_FINGERDOWN, 0, at);
    fingers_send(driver, SDL_FINGERUP, 0, at);
}

void fingers_drag(Driver *driver, Vec from, Vec to) {
    fingers_send(driver, SDL_FINGERDOWN, 0, from);
    fingers_send(driver, SDL_FINGERMOTION, 0, to);
    fingers_send(driver, SDL_FINGERUP, 0, to);
}

Rect fingers_find(const Driver *driver, const char *label) {
    const Ui *ui = &driver->app->ui;
    for (int i = 0; i < ui->stop_count; i++)
        if (strcmp(ui->stops[i].label, label) == 0) return ui->stops[i].box;
    fail_msg("there is no '%s' on '%s'", label, showing_name(driver->app->showing));
    return (Rect){0};
}

/* Upward by `distance`, or to the page's end. One drag goes no further than the edge of the screen. */
static void scroll_page(Driver *driver, float distance) {
    Rect safe = canvas_safe_bounds(driver->app->canvas);
    Vec edge = {safe.x + 2, rect_centre(safe).y};
    const float *scroll = &driver->app->ui.focus.scroll;
    for (float before = -1; *scroll != before && fabsf(distance) > 30; distance -= *scroll - before) {
        before = *scroll;
        fingers_drag(driver, edge, (Vec){edge.x, edge.y - distance});
    }
}

Rect fingers_reach(Driver *driver, const char *label) {
    Rect safe = canvas_safe_bounds(driver->app->canvas);
    if (!rect_contains(rect_inset(safe, 0, 30), rect_centre(fingers_find(driver, label))))
        scroll_page(driver, rect_centre(fingers_find(driver, label)).y - rect_centre(safe).y);
    Rect box = fingers_find(driver, label);
    if (!rect_contains(safe, rect_centre(box)))
        fail_msg("no scrolling shows '%s' on '%s'", label, showing_name(driver->app->showing));
    return box;
}

void fingers_tap(Driver *driver, const char *label, const char *screen) {
    fingers_tap_at(driver, rect_centre(fingers_reach(driver, label)));
    driver_wait_for(driver, screen);
}

void fingers_type(Driver *driver, const char *label, const char *text) {
    const Ui *ui = &driver->app->ui;
    fingers_tap(driver, label, showing_name(driver->app->showing));
    for (; *text; text++) {
        assert_true(ui->keypad.open);
        fingers_tap_at(driver, rect_centre(keypad_key_box(ui, driver_keypad_key(*text) / 10,
                                                          driver_keypad_key(*text) % 10)));
    }
    fingers_tap_at(driver, rect_centre(keypad_key_box(ui, 4, 9)));
    driver_frame(driver);
}

void fingers_check_target(const App *app, Rect box, const char *label) {
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), -1, -1);
    if (fminf(box.w, box.h) * canvas_scale(app->canvas) < TARGET_POINTS_MIN)
        fail_msg("'%s' on '%s' is too small for a finger", label, showing_name(app->showing));
    if (box.x < safe.x || rect_right(box) > rect_right(safe) || box.y + app->ui.focus.scroll < safe.y)
        fail_msg("'%s' on '%s' is outside the safe area", label, showing_name(app->showing));
}

void fingers_check_keys(const App *app, const Scene *scene) {
    TouchLayout layout = touch_layout(app, scene);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (layout.faces[control].w > 0) fingers_check_target(app, layout.faces[control], "a key");
}
