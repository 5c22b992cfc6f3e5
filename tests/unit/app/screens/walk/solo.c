/* The first race, the arcade, a time trial and its replay. */
#include "client/play/arcade.h"
#include "client/screens/touch_keys.h"
#include "shared/formats/level_file.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/app/screens/walk/walk.h"

static void go_on(Walk *walk, const char *screen) {
    walk_act(walk, MENU_CONFIRM, canvas_bounds(walk->app->canvas));
    walk_arrive(walk, screen);
}

static void press_retry(Walk *walk, const Scene *scene) {
    if (walk->manner == BY_PAD)
        controls_settings(walk->app->controls)->bindings.buttons[CONTROL_RETRY] =
            SDL_CONTROLLER_BUTTON_X; /* The driver has no Y. */
    walk_act(walk, MENU_SHORTCUT, touch_layout(walk->app, scene).faces[CONTROL_RETRY]);
}

static void play_the_arcade(Walk *walk) {
    walk_enter(walk, "Play", "arcade_ready");
    go_on(walk, "arcade");
    Arcade *game = walk->app->play.arcade;
    if (walk->manner == BY_TOUCH) fingers_check_keys(walk->app, &game->scene);
    walk_pause(walk, "arcade_paused");
    walk_choose(walk, "Resume", "arcade");
    game->run.actor.world.at = game->run.stage->level->tower.castle; /* Climbing there would take a minute. */
    walk_arrive(walk, "arcade_level_end");
    go_on(walk, "arcade_ready");
    assert_int_equal(game->level, 2);
    go_on(walk, "arcade");
    press_retry(walk, &game->scene); /* Which ends the one life. */
    walk_arrive(walk, "arcade_over");
    walk_choose(walk, "Done", "solo");
}

static void run_time_trials(Walk *walk) {
    walk_choose(walk, "Level", "solo");
    walk_enter(walk, "Start", "trial");
    walk_pause(walk, "trial_paused");
    walk_choose(walk, "Quit", "solo");

    Level *level = level_load(ONE_BOUNCE, &(Error){0});
    time_trial_open(walk->app, stage_create(level, &(LevelOrigin){.source = SOURCE_FILE}, RULES_RACE, 600));
    driver_skip(&walk->driver, 7);
    walk_arrive(walk, "trial_result");
    walk_enter(walk, "Replay", "replay");
    walk_leave(walk, "Close", "trial_result");
    walk_choose(walk, "Done", "solo");
}

void walk_solo(Walk *walk) {
    walk_start(walk, "127.0.0.1");
    walk_enter(walk, "First race", "trial");
    walk_pause(walk, "trial_paused");
    walk_choose(walk, "Resume", "trial");
    walk_pause(walk, "trial_paused");
    walk_choose(walk, "Quit", "title");
    walk_enter(walk, "Solo", "solo");
    play_the_arcade(walk);
    run_time_trials(walk);
    walk_leave(walk, "Back", "title");
    walk_enter(walk, "Replays", "replays");
    walk_open_first_row(walk, "Replays", "replay");
    walk_leave(walk, "Close", "replays");
    walk_leave(walk, "Back", "title");
    walk_stop(walk);
}
