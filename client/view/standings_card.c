#include "client/view/standings_card.h"

#include <stdio.h>

#include "client/view/attack_card.h"
#include "client/view/hud_list.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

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

static HudRow row_of(const Frame *frame, const SceneRacer *racer) {
    bool started = frame->scene->clock > 0;
    HudRow row = {racer->entrant, started ? racer->place : 0, .own = racer == frame->focus,
                  .finished = racer->finish_tick > 0};
    if (row.finished)
        TEXT_COPY(row.figure.text, text_of_ticks(racer->finish_tick).text);
    else if (started && !row.own)
        row.figure = hud_gap_text(racer->gap);
    return row;
}

void standings_card_draw(const Frame *frame, Rect *column, int rows_max) {
    const Scene *scene = frame->scene;
    if (scene->attack) {
        attack_card_draw(frame, column, rows_max);
        return;
    }
    HudList list = {.canvas = frame->canvas, .width = column->w, .numbered = true};
    int racers = 0;
    for (const SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++) {
        racers += racer->place > 0;
        if (!racer->is_ghost) hud_list_measure(&list, racer->entrant);
    }
    if (racers < 2) return;
    const SceneRacer *shown[SCENE_RACERS_MAX];
    HudRow rows[SCENE_RACERS_MAX];
    int count = standings_card_rows(scene, shown, hud_list_capacity(&list, rows_max));
    for (int i = 0; i < count; i++) rows[i] = row_of(frame, shown[i]);
    int heading = hud_heading_height(frame->canvas, rows_max);
    Rect card = hud_list_draw(&list, column, (float)heading, rows, count);
    if (heading == HUD_HEADING_HEIGHT) draw_heading(frame, card, racers);
}
