#include "client/screens/race_display.h"
#include "client/screens/touch_keys.h"
#include "client/sound/effects.h"

#include <stdio.h>

#include "shared/language/language.h"

enum { LAST_SECONDS = 5, MENU_WIDTH = 340 };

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

/* In the countdown, where someone who has read nothing needs it. */
static void draw_steering_hints(App *app, const Level *level, const Bindings *bindings) {
    static const char *const jumps[MODE_COUNT][2] = {{NULL, N_("Dive")},
                                                     {N_("Jump"), N_("Jump, dash, wall jump")}};
    int slot = app->ui.pad_in_use ? PAD_SLOT : 0;
    BindingLabel left = bindings_label(bindings, CONTROL_LEFT, 0),
                 right = bindings_label(bindings, CONTROL_RIGHT, 0);
    BindingLabel jump = bindings_label(bindings, CONTROL_JUMP, slot);
    char keys[2 * sizeof(BindingLabel) + 4];
    snprintf(keys, sizeof keys, "%s / %s", left.text, right.text);
    Hint hints[] = {{keys, _("Stick"), _("Steer")},
                    {jump.text, jump.text, jumps[level->mode][rules_have_moves(level)]},
                    {0}};
    Rect bounds = canvas_bounds(app->canvas);
    bool low = canvas_is_cramped(app->canvas) && !page_is_narrow(app); /* The countdown has the middle. */
    hints_draw(app, hints, rect_centre(rect_moved(bounds, 0, low ? bounds.h / 2 - 110 : 30)));
}

void race_display_show(App *app, RaceDisplay *display, const Scene *scene, DisplayStyle style) {
    if (!display->view) *display = (RaceDisplay){race_view_create(), scene->clock - 1};
    Bindings bindings = controls_bindings(app->controls, style.player);
    BindingLabel item = bindings_label(&bindings, CONTROL_ITEM, app->ui.pad_in_use ? PAD_SLOT : 0);
    RaceViewOptions options = {style.hud,          style.score_carried,  app->profile.settings.reduced_motion,
                               app->debug_overlay, app->ui.touch_in_use, item.text};
    race_view_draw(display->view, app->canvas, scene, options,
                   style.frozen ? 0 : ldexpf(app->frame_seconds, style.speed_doublings));
    if (scene->clock < 0 && scene->racers[scene->focus].is_you)
        draw_steering_hints(app, scene->stage->level, &bindings);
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

bool take_race_menu(App *app) {
    return touch_button(app, touch_menu_box(app), "icon_pause", NULL) || take_pause(app);
}

bool take_pause(App *app) {
    return take_back(app) || ui_take_action(&app->ui, MENU_PAUSE);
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
    Rect space = dialog_begin(app, title, MENU_WIDTH, (float)shown * (BUTTON_HEIGHT + GAP) - GAP);
    for (int i = 0; i < count; i++)
        if (labels[i] && ui_button(&app->ui, cut_top(&space, BUTTON_HEIGHT, GAP), NULL, _(labels[i])))
            pressed = i;
    return take_pause(app) ? 0 : pressed;
}
