/* Hosts an evening through every screen of a room, by pad and by touch. With HOPRACE_TEST_PICTURES set to a
 * folder it saves a picture of each, and HOPRACE_TEST_WALK picks another manner or size of room. */
#include "client/screens/room/state.h"
#include "client/screens/touch_keys.h"
#include "tests/unit/app/screens/crowd.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/scratch.h"

typedef enum { BY_PAD, BY_MOUSE, BY_THUMB_UPRIGHT, BY_THUMB_SIDEWAYS } Manner;

typedef struct {
    Driver driver;
    Manner manner;
    int players;
    Visit *visit;
} Walk;

static const RoomView *room_of(const Walk *walk) {
    return session_room(visit_session(walk->visit));
}

#define AWAIT(walk, condition) driver_wait_until(&(walk)->driver, condition)

static void look(Walk *walk) {
    driver_frame(&walk->driver);
    if (walk->manner == BY_MOUSE) driver_save_picture(&walk->driver, "");
    if (walk->manner == BY_PAD && walk->driver.app->ui.stop_count) driver_tour(&walk->driver);
    if (walk->manner >= BY_THUMB_UPRIGHT) proofread(&walk->driver);
}

static void choose(Walk *walk, const char *label, const char *screen) {
    driver_frame(&walk->driver);
    if (walk->manner == BY_PAD) driver_choose(&walk->driver, label, screen);
    if (walk->manner == BY_MOUSE) driver_click(&walk->driver, label, 0.9F);
    if (walk->manner >= BY_THUMB_UPRIGHT) fingers_tap(&walk->driver, label, screen);
    driver_wait_for(&walk->driver, screen);
}

static void enter(Walk *walk, const char *label, const char *screen) {
    choose(walk, label, screen);
    driver_wait_until(&walk->driver, walk->driver.app->screen_age > 0.8F || !getenv("HOPRACE_TEST_PICTURES"));
    look(walk);
}

static void meet_the_others(Walk *walk) {
    const Talk *talk = &walk->visit->talk;
    enter(walk, "Quick chat", "chat");
    choose(walk, "Good luck!", "lobby");
    AWAIT(walk, talk_line(talk, 0) && strcmp(talk_line(talk, 0)->text, "Good luck!") == 0);
    if (walk->players == 1) return;
    enter(walk, FIRST_IN_CROWD, "member");
    choose(walk, "Mute", "lobby");
    assert_true(talk_is_muted(talk, &room_of(walk)->members[1].entrant.key));
}

static void change_looks(Walk *walk) {
    int character = walk->driver.app->profile.settings.character;
    choose(walk, "Tester", "member");
    choose(walk, "Name and character", "settings");
    choose(walk, "Character", "settings");
    choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->members[0].entrant.character == (character + 1) % ENTRANT_CHARACTERS);
}

static void race_a_cup_in_teams(Walk *walk) {
    choose(walk, "Set up", "setup");
    choose(walk, "Series", "setup");
    enter(walk, "Teams", "setup");
    choose(walk, "Back", "lobby");
    choose(walk, "Hold", "lobby");
    AWAIT(walk, room_of(walk)->agenda.held && room_of(walk)->agenda.races == 2 &&
                    room_of(walk)->members[0].entrant.team);
    look(walk);
    choose(walk, "Start now", "results");
    AWAIT(walk, session_tally(visit_session(walk->visit))->races == 1);
    enter(walk, "Same level", "results");
    AWAIT(walk, room_of(walk)->agenda.repeats);
    choose(walk, "Same level", "results");
    if (walk->players > 1) {
        AWAIT(walk, walk->visit->log.story.racer_count == walk->players);
        enter(walk, "Highlights", "story");
    }
    enter(walk, "Cup", "cup");
    enter(walk, "Tally", "tally");
    choose(walk, "Back", "lobby");
}

static void make_a_playlist(Walk *walk) {
    choose(walk, "Set up", "setup");
    choose(walk, "From", "setup");
    choose(walk, "Add a level", "setup");
    enter(walk, "Add a level", "setup");
    enter(walk, "1. Climb: one-bounce", "playlist_entry");
    choose(walk, "Remove", "setup");
    choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->settings.programme.playlist.count == 2 &&
                    room_of(walk)->agenda.level.mode == MODE_RUN);
    look(walk);
}

static void vote_for_a_time_attack(Walk *walk) {
    choose(walk, "Set up", "setup");
    choose(walk, "From", "setup");
    choose(walk, "Time attack", "setup");
    choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->agenda.voting && room_of(walk)->settings.programme.attack_minutes);
    choose(walk, "Tally", "tally");
    enter(walk, "Vote", "vote");
    choose(walk, "2: Run", "tally");
    enter(walk, "Count anew", "clear_tally");
    choose(walk, "Count anew", "lobby");
    AWAIT(walk, room_of(walk)->members[0].wish.vote == 2);
    look(walk);
    choose(walk, "Start now", "race");
    assert_int_equal(session_lineup(visit_session(walk->visit))->stage->origin.mode, MODE_RUN);
    talk_say_phrase(visit_session(walk->visit), PHRASE_LOVE);
    AWAIT(walk, walk->visit->visitors[0].scene.clock > TICKS_PER_SECOND || !getenv("HOPRACE_TEST_PICTURES"));
    look(walk);
}

static void open_race_menu(Walk *walk) {
    Driver *driver = &walk->driver;
    if (walk->manner >= BY_THUMB_UPRIGHT)
        fingers_tap_at(driver, rect_centre(touch_menu_box(driver->app)));
    else
        driver_press(driver, MENU_PAUSE);
    driver_wait_for(driver, "race_menu");
}

static void stop_the_race(Walk *walk) {
    open_race_menu(walk);
    look(walk);
    if (walk->players > 1) {
        AWAIT(walk, walk->visit->visitors[0].scene.clock > TICKS_PER_SECOND);
        enter(walk, "Stop running", "watching");
        open_race_menu(walk);
    }
    choose(walk, "Stop the race", "lobby");
    if (walk->players == 1) return;
    choose(walk, FIRST_IN_CROWD, "member");
    choose(walk, "Make host", "lobby");
    AWAIT(walk, room_of(walk)->members[1].host);
    look(walk);
}

static void host_an_evening(const char *folder, Manner manner, int players) {
    Address address;
    Hosting *server = driver_start_server(folder, "", &address);
    Walk walk = {driver_start(folder, manner == BY_PAD ? DEVICE_PAD : DEVICE_KEYBOARD, "127.0.0.1"), manner,
                 players, NULL};
    App *app = walk.driver.app;
    if (manner == BY_MOUSE) SDL_SetWindowSize(app->window.handle, players == 4 ? 1280 : 960, 720);
    if (manner >= BY_THUMB_UPRIGHT)
        fingers_hold_phone(&walk.driver, manner == BY_THUMB_UPRIGHT ? UPRIGHT : SIDEWAYS);
    room_screen_open(app, walk.visit = visit_join(&app->play.locals, &address, ""), false);
    driver_wait_for(&walk.driver, "lobby");
    Crowd *crowd = crowd_arrive(&address, players - 1);
    AWAIT(&walk, room_of(&walk)->member_count == players);
    meet_the_others(&walk);
    change_looks(&walk);
    race_a_cup_in_teams(&walk);
    make_a_playlist(&walk);
    vote_for_a_time_attack(&walk);
    stop_the_race(&walk);
    crowd_leave(crowd);
    driver_stop(&walk.driver);
    hosting_stop(server);
    proofread_finish();
}

static void a_pad_runs_an_evening(void **folder) {
    host_an_evening(*folder, BY_PAD, 2);
}

static void a_thumb_runs_an_evening_of_sixteen(void **folder) {
    host_an_evening(*folder, BY_THUMB_UPRIGHT, 16);
}

/* HOPRACE_TEST_WALK is "MANNER PLAYERS". */
static void one_walk_for_pictures(void **folder) {
    char *players = getenv("HOPRACE_TEST_WALK");
    if (!players) return;
    Manner manner = (Manner)strtol(players, &players, 10);
    host_an_evening(*folder, manner, (int)strtol(players, NULL, 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_pad_runs_an_evening),
                                       scratch_test(a_thumb_runs_an_evening_of_sixteen)},
                            pictures[] = {scratch_test(one_walk_for_pictures)};
    return getenv("HOPRACE_TEST_WALK") ? cmocka_run_group_tests(pictures, NULL, NULL)
                                       : cmocka_run_group_tests(tests, NULL, NULL);
}
