/* The widgets of every screen. Each draws itself, and works with a keyboard, a mouse, a pad and a finger. */
#pragma once

#include "client/ui/ui.h"

enum { TEXT_SMALL = 18, TEXT_BODY = 22, TEXT_LARGE = 28, TEXT_TITLE = 44, CARD_RADIUS = 20, ROW_RADIUS = 14 };

static inline TextStyle text_style(float size, Color color) {
    return (TextStyle){.size = size, .color = color};
}

static inline TextStyle centred(TextStyle style) {
    style.align = ALIGN_CENTRE;
    return style;
}

static inline TextStyle flush_right(TextStyle style) {
    style.align = ALIGN_RIGHT;
    return style;
}

/* For text with scenery behind it. */
static inline TextStyle outlined(TextStyle style) {
    style.outlined = true;
    return style;
}

/* Cuts the row of one widget off the top of `space`. */
static inline Rect row_cut(const Ui *ui, Rect *space) {
    return cut_top(space, ui_target(ui, ROW_HEIGHT), 8);
}

/* Returns the space inside. */
Rect ui_card(Ui *ui, Rect box);
/* Cuts a small title off the top of `space`. */
void ui_heading(Ui *ui, Rect *space, const char *text);
/* A line or two in the middle of `box`, for a list with nothing in it. */
void ui_notice(Ui *ui, Rect box, const char *text);
void ui_spinner(Ui *ui, Vec centre, float radius);

/* Each is true when pressed. `icon` may be NULL. */
bool ui_button(Ui *ui, Rect box, const char *icon, const char *label);
/* A button that shows only its icon. */
bool ui_icon_button(Ui *ui, Rect box, const char *icon, const char *label);
bool ui_picture_button(Ui *ui, Rect box, const char *sprite, int frame, const char *label);

/* Shows `value` between two arrows. Returns -1 or 1 to ask for the one before or after, else 0. */
int ui_stepper(Ui *ui, Rect box, const char *label, const char *value);
/* Looks like a stepper that cannot be changed. */
void ui_fact(Ui *ui, Rect box, const char *label, const char *value);
/* Each is true when it has changed its value. */
/* Translates the name that it shows. */
bool ui_choice(Ui *ui, Rect box, const char *label, const char *const names[], int count, int *index);
bool ui_toggle(Ui *ui, Rect box, const char *label, bool *on);
bool ui_percent_slider(Ui *ui, Rect box, const char *label, int *percent);
/* A bare slider, from 0 to 1, that a key moves by `step`. */
bool ui_scrubber(Ui *ui, Rect box, const char *label, float *fraction, float step);

/* For widgets in other files: the plate of a row, ringed when it has the focus. */
void ui_draw_row(Ui *ui, Rect box, Color color, bool focused);
/* True if it is clicked, or confirmed while it has the focus. */
bool ui_take_press(Ui *ui, Rect box, bool focused);
