#include "client/screens/race_display.h"
#include "client/screens/touch_keys.h"
#include "client/sound/effects.h"

#include <stdio.h>

#include "client/view/camera.h"
#include "shared/language/language.h"

enum { LAST_SECONDS = 5, MENU_WIDTH = 340, MENU_FRAME = 92 };

/* SOUND_COUNT unless a second that deserves a sound has just begun. */
static Sound clock_sound(const Scene *scene, double clock_before) {
    int second = (int)floor(scene->clock / TICKS_PER_SECOND);
    if (second != (int)floor(clock_before / TICKS_PER_SECOND) + 1) return SOUND_COUNT;
    if (second == 0) return SOUND_GO;
    if (second < 0) return second * TICKS_PER_SECOND >= -COUNTDOWN_TICKS ? SOUND_COUNTDOWN : SOUND_COUNT;
    int seconds_left = (int)(scene->end_tick / TICKS_PER_SECOND) - second;
    bool closing = scene->window_open && seconds_left > 0 && seconds_left <= LAST_SECONDS;
    return closing && !world_is_over(scene->world) ? SOUND_CLOCK : SOUND_COUNT;
}

Vec steering_hints_centre(const App *app, const Scene *scene) {
    Rect safe = canvas_safe_bounds(app->canvas);
    Vec middle = rect_centre(canvas_bounds(app->canvas));
    bool pane = canvas_is_pane(app->canvas);
    if (scene->stage->level->mode == MODE_RUN)
        return (Vec){middle.x, rect_bottom(safe) - (scene->mail && !pane ? 128 : 26)};
    if (pane) return (Vec){middle.x, 0.72F * fminf(safe.h, safe.w * CLIMB_VIEW.y / CLIMB_VIEW.x + 32)};
    return (Vec){middle.x, page_is_narrow(app) ? middle.y + 64 : fmaxf(middle.y + 30, 330)};
}

/* In the countdown, where someone who has read nothing needs it. */
static void draw_steering_hints(App *app, const Scene *scene, const Bindings *bindings) {
    static const char *const jumps[MODE_COUNT][2] = {{NULL, N_("Dive")},
                                                     {N_("Jump"), N_("Jump, dash, wall jump")}};
    const Level *level = scene->stage->level;
    bool terse = canvas_is_pane(app->canvas) && level->mode == MODE_RUN;
    int slot = app->ui.pad_in_use ? PAD_SLOT : 0;
    BindingLabel left = bindings_label(bindings, CONTROL_LEFT, 0),
                 right = bindings_label(bindings, CONTROL_RIGHT, 0);
    BindingLabel jump = bindings_label(bindings, CONTROL_JUMP, slot);
    char keys[2 * sizeof(BindingLabel) + 4];
    snprintf(keys, sizeof keys, "%s/%s", left.text, right.text);
    Hint hints[] = {{keys, _("Stick"), _("Steer")},
                    {jump.text, jump.text, jumps[level->mode][rules_have_moves(level) && !terse]},
                    {0}};
    hints_draw(app, hints, steering_hints_centre(app, scene));
}

void race_display_show(App *app, RaceDisplay *display, const Scene *scene, DisplayStyle style) {
    if (!display->view) *display = (RaceDisplay){race_view_create(), scene->clock - 1};
    Bindings bindings = controls_bindings(app->controls, style.player);
    BindingLabel item = bindings_label(&bindings, CONTROL_ITEM, app->ui.pad_in_use ? PAD_SLOT : 0);
    RaceViewOptions options = {.hud = style.hud,
                               .score_carried = style.score_carried,
                               .reduced_motion = app->profile.settings.reduced_motion,
                               .debug = app->debug_overlay,
                               .touch = app->ui.touch_in_use && !canvas_is_pane(app->canvas),
                               .item_key = item.text,
                               .head = style.head,
                               .foot = style.foot};
    race_view_draw(display->view, app->canvas, scene, options,
                   style.frozen ? 0 : ldexpf(app->frame_seconds, style.speed_doublings));
    if (scene->clock < 0 && scene->racers[scene->focus].is_you) draw_steering_hints(app, scene, &bindings);
    app->music = music_of_level(scene->stage->level);
    if (!style.silent) app->cues.heard |= scene->events;
    if (!style.silent && app->cues.item == SOUND_COUNT)
        app->cues.item = effect_of_item(scene->events, &scene->world->party);
    if (!style.silent && style.hud == HUD_RACE && app->cues.clock == SOUND_COUNT)
        app->cues.clock = clock_sound(scene, display->clock);
    if (scene->racers[scene->focus].is_you) app->cues.felt[style.player] = scene->events;
    display->clock = scene->clock;
}

void race_display_free(RaceDisplay *display) {
    race_view_destroy(display->view);
    display->view = NULL;
}

static bool take_pause(App *app) {
    return take_back(app) || ui_take_action(&app->ui, MENU_PAUSE);
}

bool take_race_menu(App *app) {
    return touch_button(app, touch_menu_box(app), "icon_pause", NULL) || take_pause(app);
}

bool take_restart_key(App *app) {
    const Bindings *bindings = &controls_settings(app->controls)->bindings;
    if (!ui_take_action(&app->ui, MENU_RESTART)) return false;
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (app->ui.pad_in_use && bindings->buttons[control] == SDL_CONTROLLER_BUTTON_BACK) return false;
        for (int slot = 0; !app->ui.pad_in_use && slot < KEY_SLOTS; slot++)
            if (bindings->keys[control][slot] == SDL_SCANCODE_BACKSPACE) return false;
    }
    return true;
}

bool take_restart(App *app) {
    Rect box = rect_moved(touch_menu_box(app), 0, 2 * (TARGET_MIN + 8));
    return touch_button(app, box, "icon_clock", NULL) || take_restart_key(app);
}

void banner_draw(App *app, const char *text, const char *detail, Color color) {
    TextStyle large = centred(text_style(24, color)), small = centred(text_style(TEXT_SMALL, COLOR_PAPER));
    float width = fmaxf(canvas_text_width(app->canvas, text, large),
                        detail ? canvas_text_width(app->canvas, detail, small) : 0);
    Rect safe = canvas_safe_bounds(app->canvas);
    width = fminf(width, fminf(560, safe.w - 56)) + 48;
    float top = safe.y + (page_is_narrow(app) ? HUD_BAND_HEIGHT + 4 : 72);
    Rect plate = {(canvas_bounds(app->canvas).w - width) / 2, top, width, detail ? 76 : 52};
    canvas_panel(app->canvas, plate, CARD_RADIUS, color_faded(COLOR_INK, 0.85F));
    Rect space = rect_inset(plate, 20, 10);
    canvas_text(app->canvas, text, cut_top(&space, 32, 0), large);
    if (detail) canvas_text(app->canvas, detail, space, small);
}

int menu_dialog(App *app, const char *title, const char *const labels[], int count) {
    int shown = 0, pressed = -1;
    for (int i = 0; i < count; i++) shown += labels[i] != NULL;
    int columns = (float)shown * (BUTTON_HEIGHT + GAP) + MENU_FRAME > page_bounds(app).h ? 2 : 1;
    int rows = (shown + columns - 1) / columns;
    Rect space = dialog_begin(app, title, (float)(columns * MENU_WIDTH),
                              (float)rows * (BUTTON_HEIGHT + GAP) - GAP),
         row = {0};
    for (int i = 0, placed = 0; i < count; i++) {
        if (!labels[i]) continue;
        if (placed % columns == 0) row = cut_top(&space, BUTTON_HEIGHT, GAP);
        if (ui_button(&app->ui, column_of(row, placed++ % columns, columns), NULL, _(labels[i]))) pressed = i;
    }
    return take_pause(app) ? 0 : pressed;
}
