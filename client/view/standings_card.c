#include "client/view/standings_card.h"

#include <stdio.h>

#include "client/view/attack_card.h"
#include "client/view/hud_parts.h"
#include "client/view/racer_colors.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { ROW_HEIGHT = 31, TEXT_SIZE = 17 };

int standings_card_rows(const Scene *scene, const SceneRacer *rows[], int rows_max) {
    const SceneRacer *order[SCENE_RACERS_MAX];
    int count = 0, focus = 0;
    for (int place = 1; place <= scene->racer_count; place++) {
        /* Among equals, as all are at the start, the focus comes first. */
        for (int turn = 0; turn < scene->racer_count; turn++) {
            int number = (scene->focus + turn) % scene->racer_count;
            if (scene->racers[number].place != place) continue;
            if (number == scene->focus) focus = count;
            order[count++] = &scene->racers[number];
        }
    }
    int shown = min_i32(count, rows_max), first = clamp_i32(focus - shown / 2, 0, count - shown);
    for (int i = 0; i < shown; i++) rows[i] = order[i == 0 ? 0 : first + i];
    return shown;
}

static void draw_heading(const Frame *frame, Rect card, int racers) {
    int place = frame->focus->place;
    Vec at = {card.x + 16, card.y + 32};
    char text[24];
    if (place == 0 || frame->scene->clock <= 0) {
        snprintf(text, sizeof text, P_("%d racer", "%d racers", racers), racers);
        canvas_text(frame->canvas, text, (Rect){at.x, card.y, card.w - 28, 64},
                    (TextStyle){.size = 30, .color = COLOR_PAPER});
        return;
    }
    at.x += canvas_text_at(frame->canvas, hud_place_text(place).text, at,
                           (TextStyle){.size = 44, .color = place == 1 ? COLOR_ACCENT : COLOR_PAPER});
    snprintf(text, sizeof text, _("of %d"), racers);
    canvas_text_at(frame->canvas, text, (Vec){at.x + 8, at.y + 8},
                   (TextStyle){.size = 21, .color = COLOR_MUTED});
}

static void draw_row(const Frame *frame, Rect row, const SceneRacer *racer) {
    Canvas *canvas = frame->canvas;
    bool focus = racer == frame->focus;
    if (focus) canvas_panel(canvas, rect_inset(row, 0, 1), 10, COLOR_ACCENT);
    TextStyle name = {.size = TEXT_SIZE, .color = focus ? COLOR_INK : COLOR_PAPER};
    TextStyle number = {.size = TEXT_SIZE - 1,
                        .color = focus ? COLOR_INK : COLOR_MUTED,
                        .align = ALIGN_CENTRE,
                        .tabular = true};
    float y = rect_centre(row).y, right = rect_right(row) - 7;

    char place[16];
    snprintf(place, sizeof place, "%d", racer->place);
    if (frame->scene->clock > 0) canvas_text_at(canvas, place, (Vec){row.x + 14, y}, number);
    hud_draw_badge(canvas, racer, (Vec){row.x + 40, y}, 28);

    number.align = ALIGN_RIGHT;
    if (racer->finish_tick) {
        if (!focus) number.color = COLOR_GOOD;
        right -= canvas_text_at(canvas, text_of_ticks(racer->finish_tick).text, (Vec){right, y}, number) + 4;
    } else if (!focus && frame->scene->clock > 0) {
        /* The room kept is the same for most gaps, so that names do not flicker between lengths. */
        right -=
            fmaxf(36, canvas_text_at(canvas, hud_gap_text(racer->gap).text, (Vec){right, y}, number)) + 4;
    }
    if (racer->entrant->team) {
        canvas_icon(canvas, team_icon(racer->entrant->team), (Vec){right - 8, y}, 15, name.color);
        right -= 18;
    }
    canvas_text(canvas, racer->entrant->name, (Rect){row.x + 57, row.y, right - row.x - 57, row.h}, name);
}

void standings_card_draw(const Frame *frame, Rect *column, int rows_max) {
    if (frame->scene->attack) {
        attack_card_draw(frame, column, rows_max);
        return;
    }
    int racers = 0;
    for (int i = 0; i < frame->scene->racer_count; i++) racers += frame->scene->racers[i].place > 0;
    if (racers < 2) return;
    const SceneRacer *rows[SCENE_RACERS_MAX];
    int count = standings_card_rows(frame->scene, rows, rows_max);

    int top = hud_heading_height(frame->canvas, rows_max);
    Rect card = hud_take_card(frame->canvas, column, (float)(top + count * ROW_HEIGHT + 8));
    if (top == HUD_HEADING_HEIGHT) draw_heading(frame, card, racers);
    for (int i = 0; i < count; i++)
        draw_row(frame, (Rect){card.x + 6, card.y + (float)(top + i * ROW_HEIGHT), card.w - 12, ROW_HEIGHT},
                 rows[i]);
}
