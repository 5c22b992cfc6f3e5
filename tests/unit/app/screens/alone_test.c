/* Playing alone: lessons, medals, restarts and this device's records. */
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/scratch.h"

#define LOOPBACK "127.0.0.1"

static Input steer_by_pilot(void *pilot, const Stage *stage, const World *world) {
    (void)stage;
    return pilot_steer(pilot, world);
}

static void let_a_bot_finish(Driver *driver) {
    Trial *trial = driver->app->play.trial;
    Pilot *pilot = pilot_create(trial->run.stage->level, SKILL_HARD, 1);
    while (!solo_run_is_over(&trial->run)) trial_advance(trial, 100000, steer_by_pilot, pilot, &(Error){0});
    pilot_destroy(pilot);
    driver_skip(driver, 2);
    driver_wait_for(driver, "trial_result");
}

static void a_first_race_earns_a_medal_and_leads_to_the_next_lesson(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_PAD, LOOPBACK);
    driver_choose(&driver, "First race", "trial");
    const Trial *trial = driver.app->play.trial;
    let_a_bot_finish(&driver);
    driver_tour(&driver);
    assert_in_range(medal_for(&trial->medals, trial->run.actor.world.tick), MEDAL_GOLD, MEDAL_SILVER);

    leaderboard_screen_open_level(driver.app, NULL, "First hops", board_of(trial->run.stage));
    driver_wait_for(&driver, "leaderboard");
    driver_go_to(&driver, "Records"); /* An empty list would take no focus. */
    driver_back(&driver, "trial_result");

    driver_choose(&driver, "Next lesson", "trial");
    assert_ptr_equal(trial->coach.lesson, LESSONS + 1);
    assert_int_equal(ghost_finish_tick(&trial->best), 0);
    driver_stop(&driver);
}

static void press_backspace(Driver *driver) {
    driver_key(driver, SDL_SCANCODE_BACKSPACE, KMOD_NONE, true);
    driver_key(driver, SDL_SCANCODE_BACKSPACE, KMOD_NONE, false);
}

static void one_key_restarts_a_run_unless_the_player_steers_with_it(void **folder) {
    Driver driver = driver_start(*folder, DEVICE_KEYBOARD, LOOPBACK);
    driver_choose(&driver, "First race", "trial");
    const World *world = &driver.app->play.trial->run.actor.world;
    driver_skip(&driver, 3.5F);
    assert_true(world->tick > 0);
    press_backspace(&driver);
    assert_int_equal(world->tick, 0);

    driver_skip(&driver, 1.5F);
    bindings_set_key(&controls_settings(driver.app->controls)->bindings, CONTROL_LEFT, 2,
                     SDL_SCANCODE_BACKSPACE);
    press_backspace(&driver);
    assert_true(world->tick > 0);
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_first_race_earns_a_medal_and_leads_to_the_next_lesson),
        scratch_test(one_key_restarts_a_run_unless_the_player_steers_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
