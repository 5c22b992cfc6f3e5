/* Quick race: among fifteen bots, and on a screen split four ways. */
#include "client/screens/guests.h"
#include "client/screens/touch_keys.h"
#include "tests/unit/app/screens/fingers.h"
#include "tests/unit/app/screens/walk/walk.h"

/* Gives up at once, which leaves the bots to finish at speed. */
static void race(Walk *walk, Mode mode, int bots) {
    Visit *visit = walk->app->play.visit;
    const Scene *scene = &visit->visitors[0].scene;
    visit->draft.settings.level = (LevelOrigin){
        .source = SOURCE_SEED, .mode = mode, .length = LENGTH_SHORT, .seed = 888888, .generator = 2};
    visit->draft.settings.cup_races = mode == MODE_RUN ? 2 : 0;
    visit->draft.settings.bots = (uint8_t)bots;
    visit_note_draft(visit);
    walk_choose(walk, "Ready", "race");
    AWAIT(walk, scene->clock > -2 * TICKS_PER_SECOND);
    if (walk->manner == BY_TOUCH) fingers_check_keys(walk->app, scene);
    walk_look(walk);
    walk_pause(walk, "race_menu");
    walk_leave(walk, "Resume", "race");
    walk_act(walk, MENU_PAUSE, touch_menu_box(walk->app));
    driver_wait_for(&walk->driver, "race_menu");
    AWAIT(walk, scene->clock > TICKS_PER_SECOND); /* Or there are no results. */
    walk_choose(walk, "Give up and watch", "watching");
    walk_arrive(walk, "results");
    AWAIT(walk, visit->log.story.racer_count > 0);
    walk_enter(walk, "Highlights", "story");
}

static void race_among_sixteen(Walk *walk) {
    walk_enter(walk, "Quick race", "lobby");
    race(walk, MODE_RUN, 15);
    walk_choose(walk, "Replay", "replay");
    const Results *results = session_results(walk_session(walk));
    for (int i = 0; i < results->count; i++)
        assert_int_equal(walk->app->play.viewer->replay.racers[i].entrant.color,
                         results->results[i].entrant.color);
    walk_leave(walk, "Close", "story");
    walk_enter(walk, "Cup", "cup");
    walk_leave(walk, "Back", "lobby");
    walk_choose(walk, "Records", "leaderboard");
    AWAIT(walk, session_records(walk_session(walk)));
    walk_look(walk);
    walk_leave(walk, "Back", "lobby");
    walk_leave(walk, "Back", "title");
}

static void race_on_a_split_screen(Walk *walk) {
    App *app = walk->app;
    for (int set = 0; set < KEY_SETS; set++) assert_true(guests_add(app, (Gadget){.id = set}, &(Error){0}));
    walk_enter(walk, "Split screen", "players");
    walk_enter(walk, "Leave", "players");
    assert_int_equal(guests_count(app), 2);
    for (int set = 0; set < KEY_SETS; set++)
        if (!seats_holder(controls_seats(app->controls), (Gadget){.id = set}))
            assert_true(guests_add(app, (Gadget){.id = set}, &(Error){0}));
    walk_enter(walk, "Done", "title");
    walk_choose(walk, "Quick race", "lobby");
    AWAIT(walk, app->play.visit->visitors[GUESTS_MAX].in_room);
    walk_look(walk);
    race(walk, MODE_CLIMB, 2);
}

void walk_quick_races(Walk *walk) {
    walk_start(walk, "127.0.0.1");
    race_among_sixteen(walk);
    race_on_a_split_screen(walk);
    walk_stop(walk);
}
