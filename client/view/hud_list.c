#include "client/view/hud_list.h"

#include <stdio.h>

#include "client/view/racer_colors.h"

enum { MARGIN = 6, PLACE_WIDTH = 22, BADGE_WIDTH = 35, GAP_WIDTH = 47, TIME_WIDTH = 72, TEXT_SIZE = 17 };

void hud_list_measure(HudList *list, const Entrant *entrant) {
    float room =
        list->width - 2 * MARGIN - BADGE_WIDTH - (list->numbered ? PLACE_WIDTH + GAP_WIDTH : TIME_WIDTH);
    list->tall |= canvas_text_would_fold(list->canvas, entrant->name, room, (TextStyle){.size = TEXT_SIZE});
}

static float row_height(const HudList *list) {
    return list->tall ? FOLDED_HEIGHT + 2 : HUD_ROW_HEIGHT;
}

int hud_list_capacity(const HudList *list, int usual_rows) {
    return max_i32(min_i32(usual_rows, 2), (int)((float)(usual_rows * HUD_ROW_HEIGHT) / row_height(list)));
}

static void draw_badge(Canvas *canvas, const Entrant *entrant, Vec centre) {
    entrant_draw_badge(canvas, entrant, centre, 28);
    if (!entrant->team) return;
    Vec corner = {centre.x + 8, centre.y + 8};
    canvas_circle(canvas, corner, 8, COLOR_INK);
    canvas_icon(canvas, team_icon(entrant->team), corner, 12, COLOR_PAPER);
}

/* Returns the width that it keeps from the name. */
static float draw_figure(const HudList *list, const HudRow *row, Vec right, TextStyle style) {
    style.align = ALIGN_RIGHT;
    if (row->finished && !row->own) style.color = COLOR_GOOD;
    if (row->finished && list->numbered && list->tall) {
        canvas_icon(list->canvas, "icon_flag", (Vec){right.x - 10, right.y}, 18, style.color);
        return 24;
    }
    if (!*row->figure.text) return 0;
    /* The same for most gaps, so that names do not flicker between lengths. */
    return fmaxf(36, canvas_text_at(list->canvas, row->figure.text, right, style)) + 4;
}

static void draw_row(const HudList *list, const HudRow *row, Rect box) {
    Canvas *canvas = list->canvas;
    if (row->own) canvas_panel(canvas, rect_inset(box, 0, 1), 10, COLOR_ACCENT);
    TextStyle number = {.size = TEXT_SIZE - 1,
                        .color = row->own ? COLOR_INK : COLOR_MUTED,
                        .align = ALIGN_CENTRE,
                        .tabular = true};
    float y = rect_centre(box).y, left = box.x + (list->numbered ? PLACE_WIDTH : 0),
          right = rect_right(box) - 7;
    char place[16];
    snprintf(place, sizeof place, "%d", row->place);
    if (row->place) canvas_text_at(canvas, place, (Vec){box.x + 14, y}, number);
    draw_badge(canvas, row->entrant, (Vec){left + 18, y});
    left += BADGE_WIDTH;
    right -= draw_figure(list, row, (Vec){right, y}, number);
    canvas_text(canvas, row->entrant->name, (Rect){left, box.y, right - left, box.h},
                (TextStyle){.size = TEXT_SIZE, .color = row->own ? COLOR_INK : COLOR_PAPER});
}

Rect hud_list_draw(const HudList *list, Rect *column, float heading, const HudRow rows[], int count) {
    float height = row_height(list);
    Rect card = hud_take_card(list->canvas, column, heading + (float)count * height + 8);
    for (int i = 0; i < count; i++)
        draw_row(list, &rows[i],
                 (Rect){card.x + MARGIN, card.y + heading + (float)i * height, card.w - 2 * MARGIN, height});
    return card;
}
