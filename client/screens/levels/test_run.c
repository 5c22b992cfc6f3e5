/* Trying a level at once: no countdown, no results, and the same key leads back. */
#include <stdio.h>

#include "client/editor/scout.h"
#include "client/platform/report.h"
#include "client/profile/replays.h"
#include "client/screens/levels/levels.h"
#include "client/screens/race_display.h"
#include "client/screens/touch_keys.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "shared/os/process.h"

typedef struct {
    RaceDisplay display;
    bool whole;
    Buffer *path;
} TestRunScreen;

static void show(App *app, void *state) {
    const Hint hints[] = {{"Esc", "Start", _("Stop testing")}, {0}};
    TestRunScreen *screen = state;
    const Trial *trial = app->play.trial;
    app_show(app, SHOWING_TEST_RUN);
    race_display_show(app, &screen->display, &trial->scene, (DisplayStyle){.hud = HUD_RACE});
    steer_in(app, &trial->scene);
    if (app->screen_age < 3) hints_draw_at_bottom(app, hints);
    if (take_race_menu(app) || (float)trial->over_us / 1e6F > CELEBRATION_SECONDS) app_close_screen(app);
}

static bool take_event(App *app, void *state, const SDL_Event *event) {
    (void)state;
    bool again = event->type == SDL_KEYDOWN && !event->key.repeat && ui_letter_of(event->key.keysym) == 't';
    if (again) ui_post_action(&app->ui, MENU_BACK);
    return again;
}

static void keep_finish(App *app, const SoloRun *run) {
    Error error;
    Replay replay = solo_run_replay(run, process_unix_time());
    char text[160];
    snprintf(text, sizeof text, _("Finished in %s. It is ready to race."),
             text_of_ticks(run->actor.world.tick).text);
    if (profile_offer_best(app->profile.folder.text, &replay, 0, &error))
        toast_show(&app->toast, TOAST_NEWS, text);
    else
        app_warn(app, &error);
    replay_free(&replay);
}

static void trace(const SoloRun *run, Buffer *path) {
    const Level *level = run->stage->level;
    for (World world = world_start(level, RULES_RACE);
         world.tick < tape_ticks(&run->inputs) && !world_is_over(&world);) {
        world_step(&world, level, tape_at(&run->inputs, world.tick + 1));
        path_note(path, level, &world);
    }
}

static void close_screen(App *app, void *state) {
    TestRunScreen *screen = state;
    const SoloRun *run = &app->play.trial->run;
    bool finished = run->actor.world.status == STATUS_FINISHED;
    if (finished && screen->whole) keep_finish(app, run);
    if (screen->path) trace(run, screen->path);
    report("test_result finished=%s whole=%s", finished ? "yes" : "no", screen->whole ? "yes" : "no");
    race_display_free(&screen->display);
    trial_destroy(app->play.trial);
    app->play.trial = NULL;
}

void test_run_open(App *app, Stage *stage, bool whole, Buffer *path) {
    static const ScreenType type = {.show = show, .close = close_screen, .take_event = take_event};
    TestRunScreen *screen = NEW(TestRunScreen);
    *screen = (TestRunScreen){.whole = whole, .path = path};
    app->play.trial = trial_create_practice(&app->play.locals, stage);
    app_open_screen(app, &type, screen);
}
