#include "client/screens/racer_row.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { MEDALS = 3, PLACE_WIDTH = 36, NAME_TEXT_MIN = 12 };

void row_place(App *app, Rect *row, uint32_t place) {
    Vec centre = rect_centre(cut_left(row, PLACE_WIDTH, 8));
    char number[16];
    snprintf(number, sizeof number, "%" PRIu32, place);
    if (place >= 1 && place <= MEDALS)
        canvas_sprite(app->canvas, "medal", (int)place - 1, rect_around(centre, PLACE_WIDTH, PLACE_WIDTH),
                      (SpriteStyle){0});
    else
        canvas_text_at(app->canvas, number, centre, centred(text_style(TEXT_BODY, COLOR_MUTED)));
}

void row_figure(App *app, Rect *row, float width, const char *text, Color color) {
    TextStyle style = {.size = 20, .color = color, .align = ALIGN_RIGHT, .tabular = true};
    width = fmaxf(width, canvas_text_width(app->canvas, text, style));
    canvas_text(app->canvas, text, cut_right(row, width, 8), style);
}

void row_number(App *app, Rect *row, float width, uint32_t number, Color color) {
    char text[16];
    snprintf(text, sizeof text, "%" PRIu32, number);
    row_figure(app, row, width, text, color);
}

void row_icon(App *app, Rect *row, const char *icon, Color color) {
    canvas_icon(app->canvas, icon, rect_centre(cut_right(row, 24, 6)), 22, color);
}

void row_points(App *app, Rect *row, uint32_t points, uint32_t gained) {
    char text[16];
    snprintf(text, sizeof text, "+%" PRIu32, gained);
    row_number(app, row, 52, points, COLOR_PAPER);
    row_figure(app, row, 46, gained ? text : "", COLOR_GOOD);
}

/* A long one shrinks, and where the row is tall enough takes a second line. Returns the width drawn. */
static float draw_name(App *app, const char *name, Rect row, Color color) {
    TextStyle style = text_style(fminf(TEXT_BODY, row.h - 8), color);
    bool wraps = row.h >= 2 * text_line_height(text_style(TEXT_SMALL, color));
    float least = wraps || on_handheld(app) ? TEXT_SMALL : NAME_TEXT_MIN;
    while (style.size > least && canvas_text_width(app->canvas, name, style) > row.w)
        style.size = fmaxf(least, floorf(style.size - 2));
    if (!wraps || canvas_text_width(app->canvas, name, style) <= row.w)
        return canvas_text(app->canvas, name, row, style);
    Rect clip = canvas_clip(app->canvas, row);
    row.y += fmaxf(0, row.h - canvas_paragraph_height(app->canvas, name, row.w, style)) / 2;
    canvas_paragraph(app->canvas, name, row, style);
    canvas_restore_clip(app->canvas, clip);
    return row.w;
}

void row_entrant(App *app, Rect row, const Entrant *entrant, bool own) {
    float badge = row_badge_size(row);
    entrant_draw_badge(app->canvas, entrant, rect_centre(cut_left(&row, badge, 7)), badge);
    if (entrant->team)
        canvas_icon(app->canvas, team_icon(entrant->team), rect_centre(cut_left(&row, 18, 4)), 18,
                    COLOR_MUTED);
    if (entrant->bot) cut_right(&row, 26, 0);
    float width = draw_name(app, entrant->name, row, own ? COLOR_ACCENT : COLOR_PAPER);
    if (entrant->bot)
        canvas_icon(app->canvas, "icon_bot", (Vec){row.x + width + 16, rect_centre(row).y}, 20, COLOR_MUTED);
}

TimeText seconds_text(uint32_t ticks) {
    TimeText seconds;
    uint32_t hundredths = (uint32_t)(((uint64_t)ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    snprintf(seconds.text, sizeof seconds.text, "%" PRIu32 ".%02" PRIu32, hundredths / 100, hundredths % 100);
    return seconds;
}

const char *mode_title(Mode mode) {
    return mode == MODE_CLIMB ? _("Climb") : _("Run");
}

const char *mode_sprite(Mode mode) {
    return mode == MODE_CLIMB ? "mode_climb" : "mode_run";
}
