/* Friends join a split screen with keys and pads, and each steers their own racer. */
#include "client/screens/guests.h"
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/scratch.h"

#define LOOPBACK "127.0.0.1"

static void tap_key(Driver *driver, SDL_Scancode key) {
    driver_queue_key(key, KMOD_NONE, true);
    driver_key(driver, key, KMOD_NONE, false);
    driver_frame(driver);
}

static void set_button(Driver *driver, SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    driver_frame(driver);
}

static void tap_button(Driver *driver, SDL_Joystick *pad, SDL_GameControllerButton button) {
    set_button(driver, pad, button, true);
    set_button(driver, pad, button, false);
}

static Input held_by(const Driver *driver, int player) {
    return controls_read(driver->app->controls, player, 0).held;
}

static int people_in(const Visit *visit) {
    const RoomView *room = visit_session(visit) ? session_room(visit_session(visit)) : NULL;
    int people = 0;
    for (int i = 0; room && i < room->member_count; i++) people += !room->members[i].house;
    return people;
}

static void four_join_by_a_press_and_each_steers_their_own_racer(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_PAD, LOOPBACK);
    App *app = driver.app;
    SDL_Joystick *second_pad = driver_plug_in_pad();
    driver_choose(&driver, "Split screen", "players");
    tap_key(&driver, SDL_SCANCODE_W);
    tap_button(&driver, second_pad, SDL_CONTROLLER_BUTTON_A);
    tap_key(&driver, SDL_SCANCODE_I);
    tap_key(&driver, SDL_SCANCODE_KP_8);
    assert_int_equal(guests_count(app), GUESTS_MAX);
    int character = app->guests[1].profile.settings.character;
    tap_button(&driver, second_pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_not_equal(app->guests[1].profile.settings.character, character);
    driver_choose(&driver, "Done", "title");

    driver_choose(&driver, "Quick race", "lobby");
    Visit *visit = app->play.visit;
    driver_wait_until(&driver, people_in(visit) == LOCAL_PLAYERS_MAX);
    assert_true(session_self(visit_session(visit))->host);
    driver_press(&driver, MENU_SHORTCUT);
    driver_wait_for(&driver, "race");
    set_button(&driver, driver.pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    set_button(&driver, second_pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    driver_key(&driver, SDL_SCANCODE_D, KMOD_NONE, true);
    static const int directions[] = {-1, 1, 1, 0};
    for (int player = 0; player < LOCAL_PLAYERS_MAX; player++) {
        const Visitor *visitor = &visit->visitors[player];
        driver_wait_until(&driver, visitor->has_scene && visitor->scene.world->tick > 1);
        int speed = visitor->scene.world->velocity.x;
        assert_int_equal((speed > 0) - (speed < 0), directions[player]);
        assert_true(player_key_equal(&visitor->scene.racers[visitor->scene.focus].entrant->key,
                                     &app->play.locals.players[player].identity.key));
    }
    SDL_JoystickClose(second_pad);
    driver_stop(&driver);
}

static void guests_come_and_go_in_a_room_and_one_who_is_removed_leaves_alone(void **folder) {
    Address address;
    Hosting *server = driver_start_server(*folder, "12", &address);
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    App *app = driver.app;
    Visit *visit = visit_join(&app->play.locals, &address, "12");
    room_screen_open(app, visit, false);
    driver_wait_for(&driver, "lobby");
    couch_screen_open(app);
    driver_wait_for(&driver, "players");
    tap_key(&driver, SDL_SCANCODE_W);
    tap_key(&driver, SDL_SCANCODE_I);
    driver_choose(&driver, "Done", "lobby");
    driver_wait_until(&driver, people_in(visit) == 3);

    PlayerKey removed = app->guests[0].identity.key, staying = app->guests[1].identity.key;
    session_request(visit_session(visit), &(Request){.kind = REQUEST_REMOVE, .key = removed});
    driver_wait_until(&driver, people_in(visit) == 2 && visit->visitor_count == 2);
    assert_true(player_key_equal(&visit->visitors[1].key, &staying));
    assert_string_equal(visit->problem.text, "");

    couch_screen_open(app);
    driver_wait_for(&driver, "players");
    tap_key(&driver, SDL_SCANCODE_U);
    driver_back(&driver, "lobby");
    driver_wait_until(&driver, people_in(visit) == 1);
    driver_stop(&driver);
    hosting_stop(server);
}

static void a_guest_keeps_their_name_and_key_and_gets_their_pad_back(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    driver_choose(&driver, "Split screen", "players");
    tap_key(&driver, SDL_SCANCODE_W);
    PlayerKey key = driver.app->guests[0].identity.key;
    driver_go_to(&driver, driver.app->guests[0].profile.settings.name);
    driver_enter_text(&driver, "Wanda");
    driver_choose(&driver, "Done", "title");
    driver_stop(&driver);

    driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    SDL_Joystick *pad = driver_plug_in_pad();
    driver_choose(&driver, "Split screen", "players");
    tap_button(&driver, pad, SDL_CONTROLLER_BUTTON_A);
    driver_choose(&driver, "Done", "title");
    const Entrant *guest = &driver.app->play.locals.players[1].entrant;
    assert_string_equal(guest->name, "Wanda");
    assert_true(player_key_equal(&guest->key, &key));

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(0);
    driver_frame(&driver);
    pad = driver_plug_in_pad();
    driver_frame(&driver);
    set_button(&driver, pad, SDL_CONTROLLER_BUTTON_Y, true);
    assert_true(held_by(&driver, 1).retry && !held_by(&driver, 0).retry);
    SDL_JoystickClose(pad);
    driver_stop(&driver);
}

static void the_first_player_is_never_left_without_a_key(void **state) {
    (void)state;
    Bindings own = key_set_bindings(KEYS_WASD);
    Bindings left = seats_bindings(&(Seats){{{.id = KEYS_WASD}}, 1}, &own, 0);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        assert_int_not_equal(left.keys[control][0], SDL_SCANCODE_UNKNOWN);
        assert_int_equal(key_set_find(left.keys[control][0], &(Gadget){0}), CONTROL_COUNT);
    }
}

static void a_key_of_the_number_pad_has_a_label_that_fits_its_cap(void **state) {
    (void)state;
    assert_string_equal(key_label(SDL_SCANCODE_KP_5, SDLK_KP_5).text, "Num 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(four_join_by_a_press_and_each_steers_their_own_racer),
        scratch_test(guests_come_and_go_in_a_room_and_one_who_is_removed_leaves_alone),
        scratch_test(a_guest_keeps_their_name_and_key_and_gets_their_pad_back),
        cmocka_unit_test(a_key_of_the_number_pad_has_a_label_that_fits_its_cap),
        cmocka_unit_test(the_first_player_is_never_left_without_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
