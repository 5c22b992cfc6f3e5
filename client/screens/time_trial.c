#include <stdio.h>

#include "client/screens/coaching.h"
#include "client/screens/medal_row.h"
#include "client/screens/race_display.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "client/screens/touch_keys.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

static void restart(Trial *trial, RaceDisplay *display) {
    trial_restart(trial);
    race_display_free(display);
}

static float seconds_over(const Trial *trial) {
    return (float)trial->over_us / 1e6F;
}

static void draw_verdict(App *app, const Trial *trial, Rect space) {
    const World *world = &trial->run.actor.world;
    uint32_t best = ghost_finish_tick(&trial->best);
    char line[96];
    TEXT_COPY(line, _("Your ghost will be waiting next time"));
    if (world->status != STATUS_FINISHED)
        snprintf(line, sizeof line, _("You came %d%% of the way"),
                 (int)(100.0 * world->furthest / max_i32(trial->run.stage->level->distance, 1)));
    else if (best == world->tick)
        TEXT_COPY(line, _("Level with your best"));
    else if (best)
        snprintf(line, sizeof line,
                 world->tick < best ? _("%s s faster than your best") : _("%s s slower than your best"),
                 seconds_text(max_u32(best, world->tick) - min_u32(best, world->tick)).text);
    Rect time = cut_top(&space, 72, 0);
    Medal medal = medal_for(&trial->medals, world->status == STATUS_FINISHED ? world->tick : 0);
    if (medal != MEDAL_NONE) medal_draw(app, medal, (Vec){time.x + 36, rect_centre(time).y}, 64);
    canvas_text(app->canvas, text_of_ticks(world->tick).text, time, centred(text_style(60, COLOR_ACCENT)));
    canvas_text(app->canvas, line, cut_top(&space, 32, 0),
                centred(text_style(TEXT_BODY, trial_is_new_best(trial) ? COLOR_GOOD : COLOR_PAPER)));
    const Stage *stage = trial->run.stage;
    canvas_text(app->canvas,
                *stage->level->labels.title ? stage->level->labels.title : level_title(&stage->origin).text,
                cut_top(&space, 28, 0), centred(text_style(TEXT_SMALL, COLOR_MUTED)));
    medal_times_draw(app, cut_top(&space, 40, 0), &trial->medals,
                     trial_is_new_best(trial) ? world->tick : best);
}

static void begin_lesson(App *app, const Lesson *lesson, RaceDisplay *display) {
    Error error;
    Stage *stage = lesson_stage(lesson, &error);
    if (!stage) {
        app_warn(app, &error);
    } else if (display) {
        trial_change_stage(app->play.trial, stage);
        race_display_free(display);
    } else {
        time_trial_open(app, stage);
    }
}

static void show_result(App *app, Trial *trial, RaceDisplay *display) {
    static const Hint hints[] = {{"R", "X", N_("Again")}, HINT_BACK, {0}};
    app_show(app, SHOWING_TRIAL_RESULT);
    if (app->screen_age == 0 && trial_is_new_best(trial)) audio_play(app->audio, SOUND_RECORD);
    /* So soon, a confirm is a jump that was meant for the race. */
    if (seconds_over(trial) < CELEBRATION_SECONDS + 0.4F) ui_take_action(&app->ui, MENU_CONFIRM);
    bool finished = trial->run.actor.world.status == STATUS_FINISHED;
    Rect space = dialog_begin(app,
                              trial_is_new_best(trial) ? _("New best!")
                              : finished               ? _("Finished")
                                                       : _("Did not finish"),
                              440, 320);
    Rect others = cut_bottom(&space, BUTTON_HEIGHT, GAP), again = cut_bottom(&space, 64, GAP);
    draw_verdict(app, trial, space);
    hints_draw_at_bottom(app, hints);
    const Lesson *next = finished ? coach_next_lesson(&trial->coach) : NULL;
    bool moving_on = next && ui_button(&app->ui, column_of(again, 0, 2), NULL, _("Next lesson"));
    bool restarting = ui_button(&app->ui, next ? column_of(again, 1, 2) : again, "icon_clock", _("Again")) ||
                      take_again(app) || take_restart_key(app);
    Error error;
    if (*trial->replay_path.text && ui_button(&app->ui, column_of(others, 0, 2), "icon_play", _("Replay")) &&
        !viewer_open_file(app, trial->replay_path.text, &error))
        app_warn(app, &error);
    if (ui_button(&app->ui, column_of(others, 1, 2), NULL, _("Done")) || take_back(app))
        app_close_screen(app);
    if (restarting) restart(trial, display);
    if (moving_on) begin_lesson(app, next, display);
}

static void show_pause(App *app, Trial *trial, RaceDisplay *display) {
    enum { RESUME, RESTART, SETTINGS, QUIT };
    static const char *const labels[] = {N_("Resume"), N_("Restart"), N_("Settings"), N_("Quit")};
    app_show(app, SHOWING_TRIAL_PAUSED);
    switch (take_again(app) || take_restart_key(app)
                ? RESTART
                : menu_dialog(app, _("Paused"), labels, (int)COUNT_OF(labels))) {
    case RESUME: trial->paused = false; break;
    case RESTART: restart(trial, display); break;
    case SETTINGS: settings_screen_open(app); break;
    case QUIT: app_close_screen(app); break;
    default: break;
    }
}

/* In the countdown. A lesson has enough to say. */
static void draw_goals(App *app, const Trial *trial) {
    const Hint hints[] = {{_("Backspace"), "Select", _("Restart")}, {0}};
    if (trial->coach.lesson) return;
    /* They stack from the steering hints toward the room that there is. */
    Vec from = steering_hints_centre(app, &trial->scene);
    float step = trial->scene.stage->level->mode == MODE_CLIMB ? 46 : -46;
    if (step < 0 && page_is_narrow(app)) from.y -= TOUCH_KEYS_HEIGHT;
    hints_draw(app, hints, (Vec){from.x, from.y + 2 * step});
    if (!trial->medals.ticks[MEDAL_GOLD]) return;
    Rect plate = rect_around((Vec){from.x, from.y + step}, 420, 44);
    canvas_panel(app->canvas, plate, CARD_RADIUS, color_faded(COLOR_INK, 0.85F));
    medal_times_draw(app, rect_inset(plate, 12, 4), &trial->medals, ghost_finish_tick(&trial->best));
}

static void show(App *app, void *display) {
    Trial *trial = app->play.trial;
    bool ended = seconds_over(trial) > CELEBRATION_SECONDS;
    race_display_show(app, display, &trial->scene,
                      (DisplayStyle){.hud = ended ? HUD_NONE : HUD_RACE,
                                     .frozen = trial->paused,
                                     .head = coaching_head(app, &trial->coach, &trial->scene)});
    if (ended) {
        show_result(app, trial, display);
    } else if (trial->paused) {
        show_pause(app, trial, display);
    } else {
        app_show(app, SHOWING_TRIAL);
        coaching_draw(app, &trial->coach, &trial->scene);
        if (trial->scene.clock < 0) draw_goals(app, trial);
        steer_in(app, &trial->scene);
        if (take_race_menu(app)) trial_pause(trial);
        if (take_restart(app)) restart(trial, display);
    }
}

static void close_screen(App *app, void *display) {
    race_display_free(display);
    trial_destroy(app->play.trial);
    app->play.trial = NULL;
}

void time_trial_open(App *app, Stage *stage) {
    static const ScreenType type = {.show = show, .close = close_screen};
    app->play.trial = trial_create(&app->play.locals, stage);
    app_open_screen(app, &type, NEW(RaceDisplay));
}

void lessons_open(App *app) {
    begin_lesson(app, LESSONS, NULL);
}
