/* Walks every screen with nothing but a finger, and proofreads each. evening_walk_test has the rest of a
 * room's.
 */
#include "client/screens/guests.h"
#include "client/screens/room/state.h"
#include "client/screens/touch_keys.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/scratch.h"

#define LONG_NAME "Wolfeschlegelsteinhausen"

static Driver start(const char *folder, const char *discover, Grip grip) {
    Driver driver = driver_start(folder, DEVICE_KEYBOARD, discover);
    TEXT_COPY(driver.app->profile.settings.name, LONG_NAME);
    fingers_hold_phone(&driver, grip);
    return driver;
}

static void finish(Driver *driver) {
    driver_stop(driver);
    proofread_finish();
}

static void enter(Driver *driver, const char *label, const char *screen) {
    fingers_tap(driver, label, screen);
    proofread(driver);
}

static void arrive(Driver *driver, const char *screen) {
    driver_wait_for(driver, screen);
    proofread(driver);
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
    proofread(driver);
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
    const char *page = driver->app->ui.stops[0].label;
    for (fingers_tap(driver, page, "help"); !text_starts_with(page, "1 "); fingers_tap(driver, page, "help"))
        proofread(driver);
    fingers_tap(driver, "Back", "title");
}

static void walk_solo(Driver *driver) {
    Play *play = &driver->app->play;
    enter(driver, "First race", "trial");
    fingers_tap_at(driver, rect_centre(touch_menu_box(driver->app)));
    driver_wait_for(driver, "trial_paused");
    fingers_tap(driver, "Quit", "title");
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
    enter(driver, "Start drawing", "editor");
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
static void walk_race(Driver *driver, Mode mode) {
    Visit *visit = driver->app->play.visit;
    visit->draft.settings.level = (LevelOrigin){
        .source = SOURCE_SEED, .mode = mode, .length = LENGTH_SHORT, .seed = 888888, .generator = 2};
    visit->draft.settings.cup_races = mode == MODE_RUN ? 2 : 0;
    visit_note_draft(visit);
    fingers_tap(driver, "Ready", "race");
    driver_wait_until(driver, visit->visitors[0].scene.clock > -2 * TICKS_PER_SECOND);
    inspect_keys(driver, &visit->visitors[0].scene);
    pause_race(driver, "race_menu");
    driver_wait_until(driver,
                      visit->visitors[0].scene.clock > TICKS_PER_SECOND); /* Or there are no results. */
    fingers_tap(driver, "Give up and watch", "watching");
    Rect safe = canvas_safe_bounds(driver->app->canvas);
    fingers_tap_at(driver, (Vec){rect_centre(safe).x, rect_bottom(safe) - 40});
    proofread(driver);
    fingers_tap_at(driver, rect_centre(fingers_reach(driver, "Close")));
    proofread(driver);
    arrive(driver, "results");
}

static void walk_online(Driver *driver, Hosting *server) {
    fingers_tap(driver, "Join a game", "join");
    driver_wait_until(driver, driver->app->ui.stop_count == 4); /* The server's list has appeared. */
    proofread(driver);
    Rect list = fingers_reach(driver, "On this network");
    fingers_tap_at(driver, (Vec){rect_centre(list).x, list.y + 20});
    arrive(driver, "password");
    driver_enter_text(driver, "12");
    arrive(driver, "lobby");
    fingers_tap(driver, "Rooms", "rooms");
    driver_wait_until(driver, session_room_list(visit_session(driver->app->play.visit)));
    proofread(driver);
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
}

static void the_title_and_the_settings(void **folder) {
    Driver driver = start(*folder, "127.0.0.1", SIDEWAYS);
    proofread(&driver);
    walk_settings(&driver);
    welcome_screen_open(driver.app, false);
    arrive(&driver, "name");
    fingers_tap(&driver, "Play", "title");
    walk_levels(&driver);
    finish(&driver);
}

static void playing_alone_and_online(void **folder) {
    Address address;
    Hosting *server = driver_start_server(*folder, "12", &address);
    AddressText discover = address_text(&address);
    Driver driver = start(*folder, discover.text, UPRIGHT);
    walk_solo(&driver);
    walk_online(&driver, server);
    finish(&driver);
}

static void a_quick_race_of_sixteen(void **folder) {
    Driver driver = start(*folder, "127.0.0.1", UPRIGHT);
    enter(&driver, "Quick race", "lobby");
    driver.app->play.visit->draft.settings.bots = 15;
    walk_race(&driver, MODE_RUN);
    enter(&driver, "Cup", "cup");
    fingers_tap(&driver, "Back", "lobby");
    fingers_tap(&driver, "Records", "leaderboard");
    driver_wait_until(&driver, session_records(visit_session(driver.app->play.visit)));
    proofread(&driver);
    finish(&driver);
}

static void a_split_screen_of_four(void **folder) {
    Driver driver = start(*folder, "127.0.0.1", SIDEWAYS);
    App *app = driver.app;
    for (int set = 0; set < KEY_SETS; set++) assert_true(guests_add(app, (Gadget){.id = set}, &(Error){0}));
    driver_frame(&driver);
    enter(&driver, "Split screen", "players");
    enter(&driver, "Leave", "players");
    assert_int_equal(guests_count(app), 2);
    assert_true(guests_add(app, (Gadget){.id = KEYS_WASD}, &(Error){0}));
    fingers_tap(&driver, "Done", "title");
    fingers_tap(&driver, "Quick race", "lobby");
    driver_wait_until(&driver, app->play.visit->visitors[GUESTS_MAX].in_room);
    proofread(&driver);
    app->play.visit->draft.settings.bots = 2;
    walk_race(&driver, MODE_CLIMB);
    finish(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_title_and_the_settings),
        scratch_test(playing_alone_and_online),
        scratch_test(a_quick_race_of_sixteen),
        scratch_test(a_split_screen_of_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
