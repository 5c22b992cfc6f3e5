/* Walks every screen by touch on a phone, upright and sideways, and measures what it shows. With
 * HOPRACE_TEST_PICTURES set to a folder, it saves a picture of each. */
#include "client/draw/lettering.h"
#include "client/screens/room/state.h"
#include "client/screens/touch_keys.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/scratch.h"

enum { TEXT_POINTS_MIN = 14 };

/* The linker sends all text that is drawn through here. In this window a pixel is a point. */
static bool measuring;
SDL_Surface *real_rasterise(Fonts *, const char *, int, Color, int) __asm__("__real_lettering_rasterise");
SDL_Surface *measure_text(Fonts *, const char *, int, Color, int) __asm__("__wrap_lettering_rasterise");

SDL_Surface *measure_text(Fonts *fonts, const char *text, int size, Color color, int outline) {
    static const char *const waiting[] = {"Starting…", "Saving…", "Press…", "Looking for a route…", NULL};
    if (measuring && size < TEXT_POINTS_MIN) fail_msg("'%s' is %d points high", text, size);
    if (measuring && text_ends_with(text, "…") && text_find_word(text, waiting) < 0)
        fail_msg("'%s' is cut off", text);
    return real_rasterise(fonts, text, size, color, outline);
}

static void enter(Driver *driver, const char *label, const char *screen) {
    fingers_tap(driver, label, screen);
    fingers_inspect(driver);
}

static void arrive(Driver *driver, const char *screen) {
    driver_wait_for(driver, screen);
    fingers_inspect(driver);
}

static void pause_race(Driver *driver, const char *screen) {
    fingers_check_target(driver->app, touch_menu_box(driver->app), "menu");
    fingers_tap_at(driver, rect_centre(touch_menu_box(driver->app)));
    arrive(driver, screen);
}

static void inspect_keys(Driver *driver, const Scene *scene) {
    TouchLayout layout = touch_layout(driver->app, scene);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (layout.faces[control].w > 0) fingers_check_target(driver->app, layout.faces[control], "a key");
    fingers_inspect(driver);
}

static void walk_settings(Driver *driver) {
    SDL_PushEvent(&(SDL_Event){.sensor = {.type = SDL_SENSORUPDATE, .data = {-2, 9, 0}}});
    driver->app->abilities.hides_profile = true;
    enter(driver, "Settings", "settings");
    enter(driver, "Key", "key");
    fingers_tap(driver, "Back", "settings");
    enter(driver, "Keys and buttons", "controls");
    fingers_tap(driver, "Back", "settings");
    fingers_tap(driver, "Tilt to steer: off", "tilt");
    enter(driver, "Tilt to steer", "tilt");
    fingers_tap(driver, "Back", "settings");
    fingers_tap(driver, "Back", "title");
    controls_settings(driver->app->controls)->tilt = false;
    enter(driver, "How to play", "help");
    for (int page = 0; page < 6; page++) enter(driver, driver->app->ui.stops[0].label, "help");
    fingers_tap(driver, "Back", "title");
}

static void walk_solo(Driver *driver) {
    Play *play = &driver->app->play;
    enter(driver, "Solo", "solo");
    enter(driver, "Play", "arcade_ready");
    fingers_tap_at(driver, rect_centre(canvas_bounds(driver->app->canvas)));
    driver_wait_for(driver, "arcade");
    inspect_keys(driver, &play->arcade->scene);
    pause_race(driver, "arcade_paused");
    fingers_tap(driver, "Resume", "arcade");
    fingers_tap_at(driver, rect_centre(touch_layout(driver->app, &play->arcade->scene).faces[CONTROL_RETRY]));
    arrive(driver, "arcade_over");
    fingers_tap(driver, "Done", "solo");

    Level *level = level_load("tests/unit/app/screens/one-bounce.level", &(Error){0});
    time_trial_open(driver->app, stage_create(level, &(LevelOrigin){.source = SOURCE_FILE}, RULES_RACE, 600));
    driver_wait_for(driver, "trial");
    pause_race(driver, "trial_paused");
    fingers_tap(driver, "Resume", "trial");
    driver_skip(driver, 7);
    arrive(driver, "trial_result");
    enter(driver, "Replay", "replay");
    fingers_tap(driver, "Close", "trial_result");
    fingers_tap(driver, "Done", "solo");
    fingers_tap(driver, "Back", "title");
    enter(driver, "Replays", "replays");
    fingers_tap(driver, "Back", "title");
}

static void walk_levels(Driver *driver) {
    enter(driver, "Levels", "levels");
    driver_skip(driver, 0.5F);
    Rect list = fingers_reach(driver, "Levels");
    fingers_tap_at(driver, (Vec){rect_centre(list).x, list.y + 20});
    arrive(driver, "level");
    fingers_tap(driver, "Back", "levels");
    enter(driver, "New", "new_level");
    fingers_tap(driver, "Start drawing", "editor");
    Rect safe = canvas_safe_bounds(driver->app->canvas);
    fingers_tap_at(driver, (Vec){safe.x + 30, safe.y + 30});
    arrive(driver, "editor_menu");
    enter(driver, "Details", "editor_details");
    fingers_tap(driver, "Done", "editor");
    fingers_tap_at(driver, (Vec){safe.x + 30, safe.y + 30});
    driver_wait_for(driver, "editor_menu");
    fingers_tap(driver, "Leave", "levels");
    fingers_tap(driver, "Back", "title");
}

/* Gives up at once, which leaves the bots to finish at speed. */
static void walk_race(Driver *driver, Mode mode, const char *ready) {
    Visit *visit = driver->app->play.visit;
    visit->draft.settings.level.mode = mode;
    visit->draft.settings.level.length = LENGTH_SHORT;
    visit->draft.settings.cup_races = mode == MODE_RUN ? 2 : 0;
    visit_note_draft(visit);
    fingers_tap(driver, ready, "race");
    driver_wait_until(driver, visit->visitors[0].scene.clock > -2 * TICKS_PER_SECOND);
    inspect_keys(driver, &visit->visitors[0].scene);
    pause_race(driver, "race_menu");
    enter(driver, "Give up and watch", "watching");
    Rect safe = canvas_safe_bounds(driver->app->canvas);
    fingers_tap_at(driver, (Vec){rect_centre(safe).x, rect_bottom(safe) - 40});
    arrive(driver, "race_chat");
    fingers_tap(driver, "Close", "results");
    driver_wait_until(driver, driver->app->screen_age > 0.8F || !getenv("HOPRACE_TEST_PICTURES"));
    fingers_inspect(driver);
}

static void walk_quick_race(Driver *driver, Mode mode) {
    enter(driver, "Quick race", "lobby");
    walk_race(driver, mode, "Ready");
    if (mode == MODE_RUN) enter(driver, "Cup", "cup");
    fingers_tap(driver, "Back", "lobby");
    fingers_tap(driver, "Records", "leaderboard");
    driver_wait_until(driver, session_records(visit_session(driver->app->play.visit)));
    fingers_inspect(driver);
    fingers_tap(driver, "Back", "lobby");
    fingers_tap(driver, "Back", "title");
}

static void walk_online(Driver *driver, Hosting *server) {
    fingers_tap(driver, "Join a game", "join");
    driver_wait_until(driver, driver->app->ui.stop_count == 4); /* The server's list has appeared. */
    fingers_inspect(driver);
    Rect list = fingers_reach(driver, "On this network");
    fingers_tap_at(driver, (Vec){rect_centre(list).x, list.y + 20});
    arrive(driver, "password");
    driver_enter_text(driver, "12");
    arrive(driver, "lobby");
    fingers_tap(driver, "Rooms", "rooms");
    driver_wait_until(driver, session_room_list(visit_session(driver->app->play.visit)));
    fingers_inspect(driver);
    fingers_tap(driver, "Back", "lobby");
    hosting_stop(server);
    arrive(driver, "disconnected");
    fingers_tap(driver, "Back", "join");
    fingers_tap(driver, "Back", "title");

    enter(driver, "Host a game", "host");
    enter(driver, "Start hosting", "invite");
    fingers_tap(driver, "OK", "lobby");
    RoomScreen *room = driver->app->screens[2].state;
    room->chosen = *app_entrant(driver->app);
    room->dialog = DIALOG_REMOVE;
    arrive(driver, "remove");
    fingers_tap(driver, "Cancel", "lobby");
    enter(driver, "Back", "leave");
    fingers_tap(driver, "Stop", "host");
    fingers_tap(driver, "Back", "title");
    welcome_screen_open(driver->app, false);
    arrive(driver, "name");
}

static void walk(const char *folder, Grip grip) {
    Address address;
    Hosting *server = driver_start_server(folder, "12", &address);
    AddressText discover = address_text(&address);
    measuring = false;
    Driver driver = driver_start(folder, DEVICE_KEYBOARD, discover.text);
    fingers_hold_phone(&driver, grip);
    measuring = true;
    canvas_forget_textures(driver.app->canvas);
    fingers_inspect(&driver);
    walk_settings(&driver);
    walk_quick_race(&driver, MODE_RUN);
    if (getenv("HOPRACE_TEST_PICTURES")) walk_quick_race(&driver, MODE_CLIMB);
    walk_solo(&driver); /* It moves the game's clock on, which Quick race's hub would not follow. */
    walk_levels(&driver);
    walk_online(&driver, server);
    driver_stop(&driver);
}

static void every_screen_suits_a_phone_held_upright(void **folder) {
    walk(*folder, UPRIGHT);
}

static void every_screen_suits_a_phone_held_sideways(void **folder) {
    walk(*folder, SIDEWAYS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_screen_suits_a_phone_held_upright),
        scratch_test(every_screen_suits_a_phone_held_sideways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
