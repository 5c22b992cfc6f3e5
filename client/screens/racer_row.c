#include "client/screens/racer_row.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { MEDALS = 3, PLACE_WIDTH = 36 };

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

void row_entrant(App *app, Rect row, const Entrant *entrant, bool own) {
    float badge = row_badge_size(row);
    entrant_draw_badge(app->canvas, entrant, rect_centre(cut_left(&row, badge, 7)), badge);
    if (entrant->team)
        canvas_icon(app->canvas, team_icon(entrant->team), rect_centre(cut_left(&row, 18, 4)), 18,
                    COLOR_MUTED);
    if (entrant->bot) cut_right(&row, 26, 0);
    float width = canvas_text(app->canvas, entrant->name, row,
                              text_style(fminf(TEXT_BODY, row.h - 8), own ? COLOR_ACCENT : COLOR_PAPER));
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
