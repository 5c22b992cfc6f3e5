#include "client/view/pane_hud.h"

#include <stdio.h>

#include "client/view/attack_card.h"
#include "client/view/hud_list.h"
#include "client/view/items.h"
#include "client/view/racer_colors.h"
#include "client/view/standings_card.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { MARGIN = 4, PILL_HEIGHT = 30, PILL_PADDING = 8, BAR_WIDTH_MIN = 320, NAMED_ITEM_BAR_WIDTH = 400 };
/* Chat and hints have the foot of the screen. */
enum { LIST_WIDTH_MIN = 220, LIST_ROWS_MAX = 6, FOOT = 104 };

static Rect take_pill(Canvas *canvas, Rect *row, Align end, float width) {
    Rect pill = {end == ALIGN_LEFT ? row->x : rect_right(*row) - width, row->y, width, row->h};
    if (end == ALIGN_LEFT) row->x += width + MARGIN;
    row->w -= width + MARGIN;
    canvas_panel(canvas, pill, 10, COLOR_PANEL);
    return pill;
}

static void draw_figure(Canvas *canvas, Rect *row, Align end, const char *text, Color color) {
    TextStyle style = {.size = 18, .color = color, .align = ALIGN_CENTRE, .tabular = true};
    float width = canvas_text_width(canvas, text, style) + 2 * PILL_PADDING;
    canvas_text(canvas, text, take_pill(canvas, row, end, width), style);
}

static void draw_place(const Frame *frame, Rect *row) {
    const Scene *scene = frame->scene;
    int place = scene->attack ? attack_own_place(scene->attack) : scene->clock > 0 ? frame->focus->place : 0;
    if (place)
        draw_figure(frame->canvas, row, ALIGN_LEFT, hud_place_text(place).text,
                    place == 1 ? COLOR_ACCENT : COLOR_PAPER);
}

static void draw_times(const Frame *frame, Rect *row) {
    const Scene *scene = frame->scene;
    double ticks_left = scene->attack ? scene->attack->ticks_left : hud_ticks_left(scene);
    draw_figure(frame->canvas, row, ALIGN_RIGHT, text_of_ticks(hud_ticks_run(scene)).text,
                scene->world->status == STATUS_FINISHED ? COLOR_ACCENT : COLOR_PAPER);
    if (ticks_left > 0)
        draw_figure(frame->canvas, row, ALIGN_RIGHT, hud_countdown_text(ticks_left).text,
                    scene->attack ? hud_countdown_color(ticks_left) : COLOR_BAD);
}

/* It also floats beside its holder, so it can give way in a narrow pane. */
static void draw_item(const Frame *frame, Rect *row, bool named) {
    Canvas *canvas = frame->canvas;
    Item item = frame->scene->world->party.held;
    const ItemLook *look = item_look(item);
    TextStyle style = {.size = 18, .color = look->color};
    float width =
        PILL_HEIGHT + (named ? canvas_text_width(canvas, _(look->name), style) + PILL_PADDING + 2 : 0);
    if (!item || world_is_over(frame->scene->world) || width > row->w) return;
    Rect pill = take_pill(canvas, row, ALIGN_LEFT, width);
    Vec icon = {pill.x + PILL_HEIGHT / 2.0F, rect_centre(pill).y};
    canvas_outline(canvas, pill, 10, 2, look->color);
    item_draw(canvas, item, icon, PILL_HEIGHT - 4, (SpriteStyle){0});
    if (named) canvas_text_at(canvas, _(look->name), (Vec){pill.x + PILL_HEIGHT, icon.y}, style);
}

static Vec point_on(Rect track, const SceneRacer *racer) {
    return (Vec){track.x + track.w * racer->progress, rect_centre(track).y};
}

static void draw_progress(const Frame *frame, Rect track) {
    const Scene *scene = frame->scene;
    if (!frame->level->has_finish) return;
    hud_draw_meter(frame->canvas, track, frame->focus->progress, COLOR_ACCENT);
    for (const SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++)
        if (racer != frame->focus && racer->place > 0)
            entrant_draw_mark(frame->canvas, racer->entrant, point_on(track, racer), 9);
    entrant_draw_mark(frame->canvas, frame->focus->entrant, point_on(track, frame->focus), 14);
}

/* Only where the field leaves room: beside it, or under it. In the countdown that is for hints. */
static void draw_standings(const Frame *frame) {
    Rect pane = canvas_bounds(frame->canvas), field = frame->camera->field;
    float beside = fminf(field.x - 2 * HUD_MARGIN, HUD_COLUMN_MAX), under = fminf(pane.w - 2 * MARGIN, 320);
    Rect column = beside >= LIST_WIDTH_MIN
                      ? (Rect){field.x - HUD_MARGIN - beside, MARGIN, beside, 0}
                      : (Rect){(pane.w - under) / 2, rect_bottom(field) + MARGIN, under, 0};
    int rows = min_i32((int)((pane.h - FOOT - column.y - 16) / HUD_ROW_HEIGHT), LIST_ROWS_MAX);
    if (rows >= 2 && frame->scene->clock > 0) standings_card_draw(frame, &column, rows);
}

void pane_hud_draw(const Frame *frame) {
    Rect pane = canvas_bounds(frame->canvas);
    float width = fminf(pane.w, fmaxf(frame->camera->field.w, BAR_WIDTH_MIN)) - 2 * MARGIN;
    Rect row = {(pane.w - width) / 2, MARGIN, width, PILL_HEIGHT};
    draw_progress(frame, (Rect){row.x + 8, rect_bottom(row) + 6, row.w - 16, 5});
    draw_place(frame, &row);
    draw_times(frame, &row);
    draw_item(frame, &row, width >= NAMED_ITEM_BAR_WIDTH);
    draw_standings(frame);
}
