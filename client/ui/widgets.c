#include "client/ui/widgets.h"
#include "client/ui/scroll.h"

#include <stdio.h>

#include "shared/language/language.h"

enum { LIP = 5, ROW_PADDING = 16, ARROW_WIDTH = 36, PERCENT_STEP = 5, SPINNER_DOTS = 8, SWITCH_WIDTH = 54 };
#define SQUEEZE 0.8F

Rect ui_card(Ui *ui, Rect box) {
    scroll_include(ui, box);
    canvas_panel(ui->canvas, rect_moved(box, 0, 6), CARD_RADIUS, color_faded(COLOR_INK, 0.35F));
    canvas_panel(ui->canvas, box, CARD_RADIUS, COLOR_PANEL);
    return rect_inset(box, CARD_MARGIN, CARD_MARGIN);
}

void ui_heading(Ui *ui, Rect *space, const char *text) {
    canvas_text(ui->canvas, text, rect_inset(cut_top(space, 24, 8), 4, 0), text_style(20, COLOR_MUTED));
}

void ui_notice(Ui *ui, Rect box, const char *text) {
    TextStyle style = centred(text_style(20, COLOR_MUTED));
    box = rect_inset(box, ROW_PADDING, 0);
    cut_top(&box, fmaxf(0, box.h - canvas_paragraph_height(ui->canvas, text, box.w, style)) / 2, 0);
    canvas_paragraph(ui->canvas, text, box, style);
}

void ui_spinner(Ui *ui, Vec centre, float radius) {
    for (int dot = 0; dot < SPINNER_DOTS; dot++) {
        float turn = (float)dot / SPINNER_DOTS;
        Vec at = {centre.x + radius * sinf(turn * TAU), centre.y - radius * cosf(turn * TAU)};
        canvas_circle(ui->canvas, at, radius / 4,
                      color_faded(COLOR_ACCENT, 1 - wrap_f(ui->seconds - turn, 1)));
    }
}

bool ui_take_press(Ui *ui, Rect box, bool focused) {
    if (!ui_take_click(ui, box) && !(focused && ui_take_action(ui, MENU_CONFIRM))) return false;
    ui->feedback = SOUND_MENU_CONFIRM;
    return true;
}

/* Returns its face. */
static Rect draw_button(Ui *ui, Rect box, bool focused) {
    Color color = focused ? COLOR_ACCENT : color_mix(COLOR_RAISED, COLOR_MUTED, 0.12F);
    Rect face = {box.x, box.y, box.w, box.h - LIP};
    canvas_panel(ui->canvas, box, ROW_RADIUS + 2, color_mix(color, COLOR_INK, focused ? 0.4F : 0.7F));
    canvas_panel(ui->canvas, face, ROW_RADIUS + 2, color);
    return face;
}

bool ui_button(Ui *ui, Rect box, const char *icon, const char *label) {
    bool focused = ui_stop(ui, box, label);
    Rect face = rect_inset(draw_button(ui, box, focused), 10, 0);
    TextStyle style =
        text_style(box.h > BUTTON_HEIGHT ? TEXT_LARGE : TEXT_BODY, focused ? COLOR_INK : COLOR_PAPER);
    /* The icon gives way before the label is squeezed much. */
    if (SQUEEZE * canvas_text_width(ui->canvas, label, style) > face.w - style.size * 1.5F) icon = NULL;
    float icon_width = icon ? style.size * 1.5F : 0;
    float spare = fmaxf(0, face.w - icon_width - canvas_text_width(ui->canvas, label, style));
    cut_left(&face, spare / 2, 0);
    Rect icon_box = cut_left(&face, icon_width, 0);
    if (icon) {
        float hop = focused ? 3 * fabsf(sinf(ui->seconds * 5)) : 0;
        Vec at = {icon_box.x + style.size / 2, rect_centre(face).y - hop};
        canvas_icon(ui->canvas, icon, at, style.size * 1.1F, style.color);
    }
    canvas_text(ui->canvas, label, face, style);
    return ui_take_press(ui, box, focused);
}

bool ui_icon_button(Ui *ui, Rect box, const char *icon, const char *label) {
    bool focused = ui_stop(ui, box, label);
    Rect face = draw_button(ui, box, focused);
    if (focused) ui->icon_label = label;
    canvas_icon(ui->canvas, icon, rect_centre(face), 26, focused ? COLOR_INK : COLOR_PAPER);
    return ui_take_press(ui, box, focused);
}

bool ui_picture_button(Ui *ui, Rect box, const char *sprite, int frame, const char *label) {
    bool focused = ui_stop(ui, box, label);
    Rect face = draw_button(ui, box, focused);
    canvas_sprite(ui->canvas, sprite, frame, rect_around(rect_centre(face), 40, 40), (SpriteStyle){0});
    return ui_take_press(ui, box, focused);
}

void ui_draw_row(Ui *ui, Rect box, Color color, bool focused) {
    canvas_panel(ui->canvas, box, ROW_RADIUS, color);
    if (focused) canvas_outline(ui->canvas, box, ROW_RADIUS, 3, COLOR_ACCENT);
}

/* Returns the space to the right of the label, which is squeezed to leave `needed` there, if it can be. */
static Rect draw_labelled_row(Ui *ui, Rect box, const char *label, float needed, Color color, bool focused) {
    ui_draw_row(ui, box, color, focused);
    Rect space = rect_inset(box, ROW_PADDING, 0);
    TextStyle style = text_style(20, focused ? COLOR_PAPER : COLOR_MUTED);
    float least = fminf(space.w, canvas_least_text_width(ui->canvas, label, style));
    Rect words = {space.x, space.y, fmaxf(least, space.w - needed - GAP), space.h};
    cut_left(&space, canvas_text(ui->canvas, label, words, style), GAP);
    return space;
}

int ui_stepper(Ui *ui, Rect box, const char *label, const char *value) {
    bool focused = ui_stop(ui, box, label);
    float arrow = ui_target(ui, ARROW_WIDTH);
    TextStyle style = centred(text_style(TEXT_BODY, COLOR_PAPER));
    float needed = 2 * arrow + SQUEEZE * canvas_text_width(ui->canvas, value, style);
    Rect space = draw_labelled_row(ui, box, label, needed, COLOR_RAISED, focused);
    space.w += ROW_PADDING - 4;
    if (!canvas_is_handheld(ui->canvas))
        space = cut_right(&space, fminf(space.w, fmaxf(box.w * 0.62F, fmaxf(200, needed))), 0);
    Rect before = cut_left(&space, arrow, 0), after = cut_right(&space, arrow, 0);
    Color arrows = focused ? COLOR_ACCENT : COLOR_MUTED;
    canvas_icon(ui->canvas, "icon_left", rect_centre(before), 18, arrows);
    canvas_icon(ui->canvas, "icon_right", rect_centre(after), 18, arrows);
    canvas_text(ui->canvas, value, space, style);

    int step = ui_take_click(ui, before)         ? -1
               : ui_take_press(ui, box, focused) ? 1
               : focused                         ? ui_take_step(ui)
                                                 : 0;
    if (step) ui->feedback = SOUND_MENU_MOVE;
    return step;
}

void ui_fact(Ui *ui, Rect box, const char *label, const char *value) {
    Rect space = draw_labelled_row(ui, box, label, 0, color_mix(COLOR_PANEL, COLOR_RAISED, 0.4F), false);
    canvas_text(ui->canvas, value, space, flush_right(text_style(TEXT_BODY, COLOR_PAPER)));
}

bool ui_choice(Ui *ui, Rect box, const char *label, const char *const names[], int count, int *index) {
    int step = ui_stepper(ui, box, label, _(names[*index]));
    *index = (*index + step + count) % count;
    return step != 0;
}

bool ui_toggle(Ui *ui, Rect box, const char *label, bool *on) {
    bool focused = ui_stop(ui, box, label), pressed = ui_take_press(ui, box, focused);
    if (pressed) *on = !*on;
    Rect space = draw_labelled_row(ui, box, label, 2 * SWITCH_WIDTH, COLOR_RAISED, focused);
    Rect track = rect_around(rect_centre(cut_right(&space, SWITCH_WIDTH, GAP)), SWITCH_WIDTH, 28);
    canvas_panel(ui->canvas, track, 14, *on ? COLOR_GOOD : COLOR_INK);
    Vec knob = {*on ? rect_right(track) - 14 : track.x + 14, rect_centre(track).y};
    canvas_circle(ui->canvas, knob, 10, *on ? COLOR_INK : COLOR_MUTED);
    canvas_text(ui->canvas, *on ? _("On") : _("Off"), space, flush_right(text_style(20, COLOR_PAPER)));
    return pressed;
}

/* `area` is what the pointer may grab. */
static bool slide(Ui *ui, Rect area, bool focused, float *fraction, float step) {
    Rect track = rect_around(rect_centre(area), area.w - 24, 10);
    float before = *fraction;
    bool dragged = (focused && ui->pointer_held && ui->pointer_moved) ||
                   (ui->finger.slid && !ui->inert && rect_contains(area, ui->finger.start));
    if (ui_take_click(ui, area) || dragged) *fraction = ramp(ui->pointer.x, track.x, rect_right(track));
    if (focused) *fraction = clamp_f(*fraction + ui_take_step(ui) * step, 0, 1);

    Color color = focused ? COLOR_ACCENT : COLOR_GOOD;
    canvas_panel(ui->canvas, track, 5, COLOR_INK);
    canvas_panel(ui->canvas, (Rect){track.x, track.y, fmaxf(10, track.w * *fraction), track.h}, 5, color);
    canvas_circle(ui->canvas, (Vec){track.x + track.w * *fraction, rect_centre(track).y}, 11, COLOR_PAPER);
    return *fraction != before;
}

bool ui_percent_slider(Ui *ui, Rect box, const char *label, int *percent) {
    bool focused = ui_stop(ui, box, label);
    Rect space = draw_labelled_row(ui, box, label, 0, COLOR_RAISED, focused);
    Rect number = cut_right(&space, 40, 0);
    float fraction = *percent / 100.0F;
    int before = *percent;
    if (slide(ui, cut_right(&space, fminf(space.w, box.w / 2), 0), focused, &fraction, PERCENT_STEP / 100.0F))
        *percent = PERCENT_STEP * (int)lroundf(fraction * 100 / PERCENT_STEP);
    char text[16];
    snprintf(text, sizeof text, "%d", *percent);
    canvas_text(ui->canvas, text, number, flush_right(text_style(20, COLOR_PAPER)));
    if (*percent != before) ui->feedback = SOUND_MENU_MOVE;
    return *percent != before;
}

bool ui_scrubber(Ui *ui, Rect box, const char *label, float *fraction, float step) {
    bool focused = ui_stop(ui, box, label);
    ui_draw_row(ui, box, COLOR_RAISED, focused);
    return slide(ui, rect_inset(box, 8, 0), focused, fraction, step);
}
