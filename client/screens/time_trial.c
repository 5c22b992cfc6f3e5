#include <stdio.h>

#include "client/platform/report.h"
#include "client/play/ghost.h"
#include "client/play/solo_run.h"
#include "client/profile/replays.h"
#include "client/screens/race_display.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

enum { RETRY_COUNTDOWN_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    SoloRun run;
    Ghost best;
    RaceDisplay display;
    bool paused;
    float seconds_over;
    Path replay_path;
} TimeTrial;

static void begin_run(App *app, TimeTrial *trial, Stage *stage, int countdown_ticks) {
    Entrant entrant = app_entrant(app);
    Replay best;
    solo_run_free(&trial->run);
    race_display_free(&trial->display);
    trial->run = solo_run_start(stage, &entrant, countdown_ticks);
    trial->paused = false;
    trial->seconds_over = 0;
    trial->replay_path.text[0] = '\0';
    if (profile_load_best(&app->profile, stage, &best)) ghost_offer(&trial->best, best, stage, OWN_BEST_NAME);
}

static void restart(App *app, TimeTrial *trial) {
    begin_run(app, trial, stage_retain(trial->run.stage), RETRY_COUNTDOWN_TICKS);
}

static bool is_new_best(const TimeTrial *trial) {
    const World *world = &trial->run.actor.world;
    uint32_t best = ghost_finish_tick(&trial->best);
    return world->status == STATUS_FINISHED && (!best || world->tick < best);
}

static void keep_run(App *app, TimeTrial *trial) {
    Replay replay = solo_run_replay(&trial->run, process_unix_time());
    Error error;
    Path path;
    if (profile_save_replay(&app->profile, &replay, &path, &error) &&
        profile_offer_best(&app->profile, &replay, 0, &error))
        trial->replay_path = path;
    else
        app_warn(app, &error);
    report("trial_result finish_tick=%s best=%s", finish_tick_text(&replay.racers[0].outcome).text,
           is_new_best(trial) ? "yes" : "no");
    replay_free(&replay);
}

static void draw_verdict(App *app, const TimeTrial *trial, Rect space) {
    const World *world = &trial->run.actor.world;
    uint32_t best = ghost_finish_tick(&trial->best);
    char line[96] = "Your ghost will be waiting next time";
    if (world->status != STATUS_FINISHED)
        snprintf(line, sizeof line, "You came %d%% of the way",
                 (int)(100.0 * world->furthest / max_i32(trial->run.stage->level->distance, 1)));
    else if (best == world->tick)
        TEXT_COPY(line, "Level with your best");
    else if (best)
        snprintf(line, sizeof line, "%s s %s than your best",
                 seconds_text(max_u32(best, world->tick) - min_u32(best, world->tick)).text,
                 world->tick < best ? "faster" : "slower");
    canvas_text(app->canvas, text_of_ticks(world->tick).text, cut_top(&space, 72, 0),
                centred(text_style(60, COLOR_ACCENT)));
    canvas_text(app->canvas, line, cut_top(&space, 32, 0),
                centred(text_style(TEXT_BODY, is_new_best(trial) ? COLOR_GOOD : COLOR_PAPER)));
    canvas_text(app->canvas, origin_title(&trial->run.stage->origin).text, cut_top(&space, 28, 0),
                centred(text_style(TEXT_SMALL, COLOR_MUTED)));
}

static void show_result(App *app, TimeTrial *trial) {
    static const Hint hints[] = {{"R", "X", "Again"}, HINT_BACK, {0}};
    app_show(app, "trial_result");
    if (app->screen_age == 0 && is_new_best(trial)) audio_play(app->audio, SOUND_RECORD);
    /* So soon, a confirm is a jump that was meant for the race. */
    if (trial->seconds_over < CELEBRATION_SECONDS + 0.4F) ui_take_action(&app->ui, MENU_CONFIRM);
    bool finished = trial->run.actor.world.status == STATUS_FINISHED;
    Rect space = dialog_begin(app,
                              is_new_best(trial) ? "New best!"
                              : finished         ? "Finished"
                                                 : "Did not finish",
                              440, 280);
    Rect others = cut_bottom(&space, BUTTON_HEIGHT, GAP), again = cut_bottom(&space, 64, GAP);
    draw_verdict(app, trial, space);
    hints_draw_at_bottom(app, hints);
    bool restarting = ui_button(&app->ui, again, "icon_clock", "Again") || take_again(app);
    Error error;
    if (*trial->replay_path.text && ui_button(&app->ui, column_of(others, 0, 2), "icon_play", "Replay") &&
        !viewer_open_file(app, trial->replay_path.text, &error))
        app_warn(app, &error);
    if (ui_button(&app->ui, column_of(others, 1, 2), NULL, "Done") || take_back(app)) app_close_screen(app);
    if (restarting) restart(app, trial);
}

static void show_pause(App *app, TimeTrial *trial) {
    enum { RESUME, RESTART, SETTINGS, QUIT };
    static const char *const labels[] = {"Resume", "Restart", "Settings", "Quit"};
    app_show(app, "trial_paused");
    switch (take_again(app) ? RESTART : menu_dialog(app, "Paused", labels, (int)COUNT_OF(labels))) {
    case RESUME: trial->paused = false; break;
    case RESTART: restart(app, trial); break;
    case SETTINGS: settings_screen_open(app); break;
    case QUIT: app_close_screen(app); break;
    default: break;
    }
}

static void update(App *app, void *state) {
    TimeTrial *trial = state;
    bool was_over = solo_run_is_over(&trial->run);
    if (app->lost_focus && !was_over) trial->paused = true;
    if (trial->paused) return;
    solo_run_advance(&trial->run, app->frame_us, steer_by_controls, app);
    if (was_over)
        trial->seconds_over += app->frame_seconds;
    else if (solo_run_is_over(&trial->run))
        keep_run(app, trial);
}

static void show(App *app, void *state) {
    TimeTrial *trial = state;
    Scene scene;
    solo_run_scene(&trial->run, &scene);
    if (app->profile.settings.ghosts) ghost_add_to_scene(&trial->best, &scene);
    bool ended = trial->seconds_over > CELEBRATION_SECONDS;
    race_display_show(app, &trial->display, &scene,
                      (DisplayStyle){.hud = ended ? HUD_NONE : HUD_RACE, .frozen = trial->paused});
    if (ended) {
        show_result(app, trial);
    } else if (trial->paused) {
        show_pause(app, trial);
    } else {
        app_show(app, "trial");
        app->steering = true;
        trial->paused = !solo_run_is_over(&trial->run) && take_pause(app);
    }
}

static void close_screen(App *app, void *state) {
    (void)app;
    TimeTrial *trial = state;
    solo_run_free(&trial->run);
    ghost_clear(&trial->best);
    race_display_free(&trial->display);
}

void time_trial_open(App *app, Stage *stage) {
    static const ScreenType type = {show, update, close_screen};
    TimeTrial *trial = NEW(TimeTrial);
    begin_run(app, trial, stage, COUNTDOWN_TICKS);
    app_open_screen(app, &type, trial);
}
