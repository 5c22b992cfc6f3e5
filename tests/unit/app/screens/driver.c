#include "tests/unit/app/screens/driver.h"

#include "client/platform/desktop/pace.h"
#include "client/platform/report.h"
#include "client/screens/frame.h"
#include "shared/base/text.h"
#include "tests/unit/app/screens/long_words.h"
#include "tests/unit/check.h"

enum { PATIENCE_US = 30000000, LONG_FRAME_US = 100000, LIST_ROWS_MAX = 70 };

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} presses[] = {
    [MENU_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [MENU_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [MENU_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [MENU_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [MENU_CONFIRM] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    [MENU_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    [MENU_PAUSE] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
    [MENU_NEXT] = {SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    [MENU_PREVIOUS] = {SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    [MENU_SHORTCUT] = {SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_X},
};

SDL_Joystick *driver_plug_in_pad(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    return pad;
}

Driver driver_start(const char *profile, Device device, const char *discover) {
    process_start();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_SHUTDOWN_DBUS_ON_QUIT", "1", true); /* Or the leak checker takes its caches for ours. */
    SDL_setenv("SDL_AUDIODRIVER", "no-such-card", true);
    SDL_setenv("LANG", "en", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error;
    Driver driver = {.running = true};
    driver.app = app_create(
        &(GameOptions){.profile = profile, .name = "Tester", .bind = "127.0.0.1", .discover = discover},
        &error);
    if (!driver.app || !first_screens_open(driver.app, &error)) fail_msg("%s", error.text);
    SDL_SetWindowMinimumSize(driver.app->window.handle, 1, 1);
    SDL_SetWindowSize(driver.app->window.handle, 240,
                      180); /* The same layout as 800 x 600, in a tenth of the time. */
    if (device == DEVICE_PAD) driver.pad = driver_plug_in_pad();
    driver_wait_for(&driver, "title");
    return driver;
}

void driver_stop(Driver *driver) {
    if (driver->pad) SDL_JoystickClose(driver->pad);
    app_destroy(driver->app);
    report_finish();
}

void driver_frame(Driver *driver) {
    driver->running = game_frame(driver->app, process_now_us() + driver->skipped_us);
}

void driver_skip(Driver *driver, float seconds) {
    for (int frames = (int)ceilf(seconds * 1e6F / LONG_FRAME_US); frames > 0; frames--) {
        driver->skipped_us += LONG_FRAME_US;
        driver_frame(driver);
    }
}

void driver_wait_frame(Driver *driver, uint64_t since_us, const char *awaited) {
    if (process_now_us() > since_us + PATIENCE_US)
        fail_msg("still on '%s', waiting for %s", showing_name(driver->app->showing), awaited);
    pace_wait_for_frame(&driver->app->window);
    driver_frame(driver);
}

void driver_wait_for(Driver *driver, const char *screen) {
    for (uint64_t since = process_now_us(); strcmp(showing_name(driver->app->showing), screen) != 0;)
        driver_wait_frame(driver, since, screen);
    do driver_frame(driver);
    while (driver->app->ui.focus_moved);
}

void driver_queue_key(SDL_Scancode key, SDL_Keymod modifiers, bool down) {
    SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = keysym}});
}

void driver_key(Driver *driver, SDL_Scancode key, SDL_Keymod modifiers, bool down) {
    driver_queue_key(key, modifiers, down);
    driver_frame(driver);
}

/* No time passes before the frame that takes the release, so a slow machine never sees the press repeat. */
void driver_press(Driver *driver, MenuAction action) {
    for (int down = 1; down >= 0; down--) {
        if (driver->pad)
            SDL_JoystickSetVirtualButton(driver->pad, presses[action].button, (Uint8)down);
        else
            driver_queue_key(presses[action].key, KMOD_NONE, down);
        SDL_PumpEvents();
    }
    driver_frame(driver);
    driver->heard = driver->app->ui.feedback;
    for (int i = 0; i < 2 && driver->running; i++) game_frame(driver->app, driver->app->now_us);
}

int driver_keypad_key(char letter) {
    static const char keys[] = "1234567890qwertyuiopasdfghjkl:zxcvbnm.-/";
    return (int)(strchr(keys, letter) - keys);
}

static void pick_on_keypad(Driver *driver, char letter) {
    const UiKeypad *keypad = &driver->app->ui.keypad;
    int key = driver_keypad_key(letter);
    assert_true(keypad->open);
    while (keypad->row != key / 10) driver_press(driver, keypad->row < key / 10 ? MENU_DOWN : MENU_UP);
    while (keypad->column != key % 10)
        driver_press(driver, (key - keypad->column + 10) % 10 < 5 ? MENU_RIGHT : MENU_LEFT);
    driver_press(driver, MENU_CONFIRM);
}

void driver_enter_text(Driver *driver, const char *text) {
    if (driver->pad) {
        driver_press(driver, MENU_CONFIRM);
        for (; *text; text++) pick_on_keypad(driver, *text);
        driver_press(driver, MENU_PAUSE);
        return;
    }
    SDL_Event typed = {.type = SDL_TEXTINPUT};
    TEXT_COPY(typed.text.text, text);
    assert_true(SDL_IsTextInputActive());
    SDL_PushEvent(&typed);
    driver_frame(driver);
    driver_press(driver, MENU_CONFIRM);
}

static bool same_focus(UiFocus a, UiFocus b) {
    return a.at.x == b.at.x && a.at.y == b.at.y;
}

/* Up and down first pass through a list's rows. Left and right may change a value instead, which is undone.
 */
static void try_direction(Driver *driver, MenuAction direction) {
    const Ui *ui = &driver->app->ui;
    UiFocus from = ui->focus;
    for (int i = 0; i < LIST_ROWS_MAX; i++) {
        driver_press(driver, direction);
        if (!same_focus(ui->focus, from) || driver->heard != SOUND_MENU_MOVE) return;
        if (direction == MENU_LEFT || direction == MENU_RIGHT) {
            driver_press(driver, direction == MENU_LEFT ? MENU_RIGHT : MENU_LEFT);
            return;
        }
    }
}

/* Tries each direction from each widget that it has reached. Returns how many that is, or 0 once on `label`.
 */
static int explore(Driver *driver, const char *label) {
    Ui *ui = &driver->app->ui;
    UiFocus reached[UI_STOPS_MAX] = {ui->focus};
    int count = 1;
    if (label && strcmp(ui_focused_label(ui), label) == 0) return 0;
    for (int from = 0; from < count && count < ui->stop_count; from++) {
        for (MenuAction direction = MENU_UP; direction <= MENU_RIGHT; direction++) {
            ui->focus = reached[from];
            game_frame(driver->app, driver->app->now_us);
            try_direction(driver, direction);
            if (label && strcmp(ui_focused_label(ui), label) == 0) return 0;
            int seen = 0;
            while (seen < count && !same_focus(reached[seen], ui->focus)) seen++;
            if (seen == count) reached[count++] = ui->focus;
        }
    }
    ui->focus = reached[0];
    driver_frame(driver);
    return count;
}

void driver_go_to(Driver *driver, const char *label) {
    if (explore(driver, label) != 0)
        fail_msg("'%s' cannot be reached on '%s'", label, showing_name(driver->app->showing));
}

void driver_choose(Driver *driver, const char *label, const char *screen) {
    driver_go_to(driver, label);
    driver_press(driver, MENU_CONFIRM);
    driver_wait_for(driver, screen);
}

void driver_back(Driver *driver, const char *screen) {
    driver_press(driver, MENU_BACK);
    driver_wait_for(driver, screen);
}

void driver_tour(Driver *driver) {
    const App *app = driver->app;
    const UiStop *stops = app->ui.stops;
    Rect canvas = canvas_bounds(app->canvas);
    for (int i = 0; i < app->ui.stop_count; i++) {
        Rect box = stops[i].box;
        if (!rect_contains(canvas, (Vec){box.x, box.y}) ||
            !rect_contains(canvas, (Vec){rect_right(box), rect_bottom(box)}))
            fail_msg("'%s' is off the canvas on '%s'", stops[i].label, showing_name(app->showing));
        for (int j = 0; j < i; j++)
            if (rect_overlaps(box, stops[j].box))
                fail_msg("'%s' lies on '%s' on '%s'", stops[i].label, stops[j].label,
                         showing_name(app->showing));
    }
    int reached = explore(driver, NULL);
    if (reached != app->ui.stop_count)
        fail_msg("%d of %d widgets can be reached on '%s'", reached, app->ui.stop_count,
                 showing_name(app->showing));
}

void driver_click(Driver *driver, const char *label, float across) {
    const Ui *ui = &driver->app->ui;
    int i = 0;
    while (i < ui->stop_count && strcmp(ui->stops[i].label, label) != 0) i++;
    if (i == ui->stop_count) fail_msg("there is no '%s' on '%s'", label, showing_name(driver->app->showing));
    SDL_Rect box = canvas_to_window(ui->canvas, ui->stops[i].box);
    SDL_MouseButtonEvent click = {
        .button = SDL_BUTTON_LEFT, .x = box.x + (int)(box.w * across), .y = box.y + box.h / 2};
    for (click.type = SDL_MOUSEBUTTONDOWN; click.type <= SDL_MOUSEBUTTONUP; click.type++) {
        SDL_PushEvent(&(SDL_Event){.button = click});
        driver_frame(driver);
    }
}

Hosting *driver_start_server(const char *folder, const char *password, Address *address) {
    Path program = process_sibling_path("hoprace-server"), data = path_join(folder, "data");
    const char *flags[] = {
        "--bind",  "127.0.0.1", "--port",  "0",       "--name",
        LONG_NAME, "--data",    data.text, "--level", "tests/unit/app/screens/one-bounce.level",
        NULL};
    Hosting *server = child_server_start(program.text, flags, password);
    while (hosting_poll(server)->state == HOSTING_STARTING) SDL_Delay(1);
    if (hosting_poll(server)->state != HOSTING_LISTENING) fail_msg("%s", hosting_poll(server)->error.text);
    *address = (Address){.host = "127.0.0.1", .port = (uint16_t)hosting_poll(server)->port};
    return server;
}
