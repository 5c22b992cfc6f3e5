#include "client/view/hud_parts.h"

#include <stdio.h>

#include "client/view/racer_colors.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

/* The time limit shows only for its last half minute. */
enum { LIMIT_WARNING = 30 * TICKS_PER_SECOND, URGENT_TICKS = 10 * TICKS_PER_SECOND };

HudText hud_place_text(int place) {
    int last = place / 10 % 10 == 1 ? 0 : abs(place) % 10;
    HudText result;
    /* TRANSLATORS: a place in a race, such as 21st. */
    snprintf(result.text, sizeof result.text,
             last == 1   ? _("%dst")
             : last == 2 ? _("%dnd")
             : last == 3 ? _("%drd")
                         : _("%dth"),
             place);
    return result;
}

HudText hud_gap_text(int32_t lead) {
    int tenths = (int)((llabs(lead) * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    const char *sign = tenths == 0 ? "" : lead > 0 ? "−" : "+";
    HudText result;
    if (tenths < 1000)
        snprintf(result.text, sizeof result.text, "%s%d.%d", sign, tenths / 10, tenths % 10);
    else
        snprintf(result.text, sizeof result.text, "%s%d", sign, tenths / 10);
    return result;
}

HudText hud_split_text(int32_t lead) {
    long long hundredths = (llabs(lead) * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    HudText result;
    TEXT_COPY(result.text, _("tied"));
    if (lead != 0)
        snprintf(result.text, sizeof result.text, lead > 0 ? _("%d.%02d behind") : _("%d.%02d ahead"),
                 (int)(hundredths / 100), (int)(hundredths % 100));
    return result;
}

HudText hud_countdown_text(double ticks) {
    int seconds = (int)ceil(ticks / TICKS_PER_SECOND);
    HudText result;
    snprintf(result.text, sizeof result.text, "%d:%02d", seconds / 60, seconds % 60);
    return result;
}

Color hud_countdown_color(double ticks) {
    return ticks <= URGENT_TICKS ? COLOR_BAD : COLOR_PAPER;
}

uint32_t hud_ticks_run(const Scene *scene) {
    return world_is_over(scene->world) ? scene->world->tick : (uint32_t)fmax(0, scene->tick);
}

double hud_ticks_left(const Scene *scene) {
    double ticks = scene->end_tick - scene->clock;
    bool anyone_racing = false;
    for (int i = 0; i < scene->racer_count; i++)
        anyone_racing |= scene->racers[i].place > 0 && !scene->racers[i].finish_tick;
    return anyone_racing && (scene->window_open || ticks <= LIMIT_WARNING) ? fmax(0, ticks) : 0;
}

void hud_draw_card(Canvas *canvas, Rect rect) {
    canvas_panel(canvas, rect, HUD_RADIUS, COLOR_PANEL);
}

Rect hud_take_card(Canvas *canvas, Rect *column, float height) {
    enum { GAP = 8 };
    Rect card = {column->x, column->y, column->w, height};
    column->y += height + GAP;
    column->h -= height + GAP;
    hud_draw_card(canvas, card);
    return card;
}

void hud_draw_badge(Canvas *canvas, const SceneRacer *racer, Vec centre, float size) {
    if (racer->is_ghost)
        canvas_icon(canvas, "icon_ghost", centre, size * 0.8F, COLOR_INFO);
    else
        entrant_draw_badge(canvas, racer->entrant, centre, size);
}

void hud_draw_meter(Canvas *canvas, Rect rect, float share, Color color) {
    canvas_panel(canvas, rect, rect.h, COLOR_RAISED);
    rect.w = mix_f(rect.h, rect.w, clamp_f(share, 0, 1));
    if (share > 0) canvas_panel(canvas, rect, rect.h, color);
}
