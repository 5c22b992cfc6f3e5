/* Walks every screen, once with the keyboard and once with a virtual gamepad. */
#include "client/play/arcade.h"
#include "client/profile/replays.h"
#include "client/screens/room/state.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/scratch.h"

static void enter(Driver *driver, const char *label, const char *screen) {
    driver_choose(driver, label, screen);
    driver_tour(driver);
}

static void arrive(Driver *driver, const char *screen) {
    driver_wait_for(driver, screen);
    driver_tour(driver);
}

static void step_right(Driver *driver, const char *label) {
    driver_go_to(driver, label);
    driver_press(driver, MENU_RIGHT);
}

static RoomScreen *room_screen(const Driver *driver) {
    return driver->app->screens[2].state;
}

/* The screens that only a first run, a browser or a sensor brings up, and the split screen's. */
static void walk_rare_screens(Driver *driver) {
    welcome_screen_open(driver->app, false);
    arrive(driver, "name");
    driver_choose(driver, "Play", "title");
    enter(driver, "Split screen", "players");
    driver_choose(driver, "Done", "title");
    key_screen_open(driver->app);
    arrive(driver, "key");
    driver_back(driver, "title");
    SDL_PushEvent(&(SDL_Event){.sensor = {.type = SDL_SENSORUPDATE, .data = {0, 9, 0}}});
    tilt_screen_open(driver->app);
    arrive(driver, "tilt");
    driver_back(driver, "title");
    reading_screen_open(driver->app);
    arrive(driver, "reading");
    driver_back(driver, "title");
}

static void walk_settings(Driver *driver) {
    const Settings *settings = &driver->app->profile.settings;
    enter(driver, "Settings", "settings");
    step_right(driver, "Music");
    assert_int_equal(settings->volumes.music, 55);
    driver_go_to(driver, "Your name");
    driver_enter_text(driver, "2");
    assert_string_equal(settings->name, "Tester2");

    enter(driver, "Keys and buttons", "controls");
    driver_go_to(driver, driver->pad
                             ? bindings_label(&settings->controls.bindings, CONTROL_RETRY, PAD_SLOT).text
                             : "Left");
    driver_press(driver, MENU_CONFIRM);
    driver_press(driver, MENU_PREVIOUS);
    driver_back(driver, "settings");
    driver_back(driver, "title");
    const Bindings *saved = &settings->controls.bindings;
    assert_true(driver->pad ? saved->buttons[CONTROL_RETRY] == SDL_CONTROLLER_BUTTON_LEFTSHOULDER
                            : saved->keys[CONTROL_LEFT][0] == SDL_SCANCODE_PAGEUP);

    enter(driver, "How to play", "help");
    driver_press(driver, MENU_RIGHT);
    assert_contains(ui_focused_label(&driver->app->ui), "2 of ");
    driver_back(driver, "title");
}

/* Puts the climber at the castle's gate, since climbing there would take a minute. */
static void finish_a_tower(Driver *driver) {
    Arcade *game = driver->app->play.arcade;
    game->run.actor.world.at = game->run.stage->level->tower.castle;
    driver_wait_for(driver, "arcade_level_end");
    driver_press(driver, MENU_CONFIRM);
    driver_wait_for(driver, "arcade_ready");
    assert_int_equal(game->level, 2);
    driver_press(driver, MENU_CONFIRM);
    driver_wait_for(driver, "arcade");
}

static void finish_a_time_trial(Driver *driver) {
    Level *level = level_load("tests/unit/app/screens/one-bounce.level", &(Error){0});
    time_trial_open(driver->app, stage_create(level, &(LevelOrigin){.source = SOURCE_FILE}, RULES_RACE, 600));
    driver_skip(driver, 7);
    arrive(driver, "trial_result");
    driver_choose(driver, "Done", "solo");
}

static void walk_solo(Driver *driver) {
    enter(driver, "Solo", "solo");
    driver_choose(driver, "Play", "arcade_ready");
    driver_press(driver, MENU_CONFIRM);
    driver_wait_for(driver, "arcade");
    driver_press(driver, MENU_PAUSE);
    driver_wait_for(driver, "arcade_paused");
    driver_tour(driver);
    driver_choose(driver, "Resume", "arcade");
    finish_a_tower(driver);
    driver_press(driver, driver->pad ? MENU_PREVIOUS : MENU_SHORTCUT); /* Retry, which ends the one life. */
    arrive(driver, "arcade_over");
    driver_choose(driver, "Done", "solo");

    step_right(driver, "Level");
    driver_go_to(driver, "Start");
    driver_press(driver, MENU_CONFIRM);
    driver_wait_for(driver, "trial");
    driver_press(driver, MENU_PAUSE);
    driver_wait_for(driver, "trial_paused");
    driver_tour(driver);
    driver_choose(driver, "Quit", "solo");
    finish_a_time_trial(driver);
    driver_back(driver, "title");
}

static void walk_lobby(Driver *driver) {
    Session *session = room_screen(driver)->session;
    driver_tour(driver);
    driver_go_to(driver, "Say something");
    driver_enter_text(driver, "gg");
    driver_wait_until(driver, session_chat(session, 0) && strcmp(session_chat(session, 0)->text, "gg") == 0);
    enter(driver, "Invite", "invite");
    driver_back(driver, "lobby");
    driver_choose(driver, "Rooms", "rooms");
    driver_wait_until(driver, session_room_list(session));
    driver_tour(driver);
    driver_choose(driver, "New private room", "lobby");
    driver_wait_until(driver, session_room(session)->is_private);
    driver_frame(driver);
    driver_choose(driver, "Set up", "setup");
    step_right(driver, "Series");
    driver_back(driver, "lobby");
    driver_wait_until(driver, session_room(session)->settings.cup_races == 2);
}

static void walk_cup(Driver *driver) {
    Visit *visit = driver->app->play.visit;
    driver_choose(driver, "Ready", "race");
    driver_press(driver, MENU_PAUSE);
    driver_wait_for(driver, "race_menu");
    driver_back(driver, "race");
    arrive(driver, "results");
    driver_wait_until(driver, session_results(visit_session(visit))->saved == SAVE_DONE &&
                                  *visit->log.replay_path.text);
    driver_choose(driver, "Records", "leaderboard");
    driver_wait_until(driver, session_records(visit_session(visit)) &&
                                  session_records(visit_session(visit))->count == 1);
    driver_tour(driver);
    driver_back(driver, "results");
    enter(driver, "Cup", "cup");

    driver_press(driver, MENU_SHORTCUT);
    driver_wait_for(driver, "race");
    driver_wait_until(driver,
                      ghost_finish_tick(&visit->log.record) && ghost_finish_tick(&visit->log.own_best));
    driver_wait_for(driver, "results");
    assert_int_equal(session_results(visit_session(visit))->cup.races_run, 2);
    driver_back(driver, "lobby");
}

static void walk_online(Driver *driver, Hosting *server) {
    driver_choose(driver, "Join a game", "join");
    driver_wait_until(driver, driver->app->ui.stop_count == 4); /* The server's list has appeared. */
    driver_tour(driver);
    enter(driver, "On this network", "password");
    driver_enter_text(driver, "12");
    driver_wait_for(driver, "lobby");
    walk_lobby(driver);
    walk_cup(driver);
    hosting_stop(server);
    arrive(driver, "disconnected");
    driver_back(driver, "join");
    assert_int_equal(driver->app->profile.settings.recent_count, 1);
    driver_back(driver, "title");

    enter(driver, "Replays", "replays");
    enter(driver, "Replays", "replay");
    driver_back(driver, "replays");
    driver_back(driver, "title");
}

/* Gives the guest a frame. */
static bool is_with_the_host(Play *guest) {
    play_update(guest, process_now_us(), &(Intent){0});
    const RoomView *room = *guest->visit->problem.text ? NULL : session_room(visit_session(guest->visit));
    return room && room->member_count == 2;
}

static void remove_a_guest(Driver *driver) {
    const RoomScreen *screen = room_screen(driver);
    Play guest = {.locals = {.profile = driver->app->profile.folder,
                             .count = 1,
                             .players = {{identity_create(), {.name = "Guest"}}}}};
    guest.visit = visit_join(&guest.locals, &screen->visit->address, "");
    driver_wait_until(driver, is_with_the_host(&guest) && session_room(screen->session)->member_count == 2);
    driver_frame(driver);
    driver_choose(driver, "Guest", "member");
    enter(driver, "Remove", "remove");
    driver_choose(driver, "Remove", "lobby");
    driver_wait_until(driver, !is_with_the_host(&guest));
    visit_destroy(guest.visit);
}

static void walk_hosting(Driver *driver) {
    enter(driver, "Host a game", "host");
    enter(driver, "Start hosting", "invite");
    driver_back(driver, "lobby");
    remove_a_guest(driver);
    driver_back(driver, "leave");
    driver_tour(driver);
    driver_choose(driver, "Stop", "host");
    driver_back(driver, "title");
}

static void walk(const char *folder, Device device) {
    Address address;
    Hosting *server = driver_start_server(folder, "12", &address);
    AddressText discover = address_text(&address);
    Driver driver = driver_start(folder, device, discover.text);
    driver_tour(&driver);
    walk_rare_screens(&driver);
    walk_settings(&driver);
    walk_solo(&driver);
    walk_online(&driver, server);
    walk_hosting(&driver);
    driver_go_to(&driver, "Quit");
    driver_press(&driver, MENU_CONFIRM);
    assert_false(driver.running);
    driver_stop(&driver);
}

static void the_keyboard_works_every_screen(void **folder) {
    walk(*folder, DEVICE_KEYBOARD);
}

static void a_pad_works_every_screen(void **folder) {
    walk(*folder, DEVICE_PAD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_keyboard_works_every_screen),
        scratch_test(a_pad_works_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
