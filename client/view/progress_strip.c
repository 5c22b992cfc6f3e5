#include "client/view/progress_strip.h"

#include "client/view/hud_parts.h"
#include "client/view/racer_colors.h"

/* In a larger race, rivals shrink from portraits to dots. */
enum { PORTRAITS_MAX = 18, TRACK_RADIUS = 9, FILL_RADIUS = 5 };

static Vec along(Vec start, Vec finish, float share) {
    return (Vec){mix_f(start.x, finish.x, share), mix_f(start.y, finish.y, share)};
}

static void draw_pill(Canvas *canvas, Vec from, Vec to, float radius, Color color) {
    Rect line = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y)};
    canvas_panel(canvas, rect_inset(line, -radius, -radius), radius, color);
}

/* Rivals keep to lanes on both sides of the line, so that a close pack can still be told apart. */
static void draw_rival(const Frame *frame, int number, Vec at, bool upright) {
    const SceneRacer *racer = &frame->scene->racers[number];
    int lanes = upright ? 2 : 1, lane = 1 + number / 2 % lanes;
    float aside = (float)(number % 2 ? lane : -lane) * (upright ? 27.0F : 24.0F);
    at = upright ? (Vec){at.x + aside, at.y} : (Vec){at.x, at.y + aside};
    if (racer->is_ghost) canvas_circle(frame->canvas, at, 14, COLOR_INK);
    if (racer->is_ghost || frame->scene->racer_count <= PORTRAITS_MAX) {
        hud_draw_badge(frame->canvas, racer, at, 27);
        return;
    }
    entrant_draw_mark(frame->canvas, racer->entrant, at, 10);
}

void progress_strip_draw(const Frame *frame, Vec start, Vec finish) {
    const Scene *scene = frame->scene;
    Canvas *canvas = frame->canvas;
    if (!frame->level->has_finish) return;
    bool upright = start.x == finish.x;
    Vec own = along(start, finish, frame->focus->progress);
    draw_pill(canvas, start, finish, TRACK_RADIUS, COLOR_PANEL);
    draw_pill(canvas, start, own, FILL_RADIUS, COLOR_ACCENT);
    for (int quarter = 1; quarter < 4; quarter++)
        canvas_circle(canvas, along(start, finish, (float)quarter / 4), 2.5F, COLOR_PAPER);
    if (upright) {
        canvas_sprite(canvas, "castle", 0, rect_around((Vec){finish.x, finish.y - 8}, 56, 56),
                      (SpriteStyle){0});
    } else {
        canvas_circle(canvas, finish, 18, COLOR_INK);
        canvas_icon(canvas, "icon_flag", finish, 22, COLOR_PAPER);
    }

    for (int i = 0; i < scene->racer_count; i++)
        if (i != scene->focus && scene->racers[i].pose != POSE_GONE)
            draw_rival(frame, i, along(start, finish, scene->racers[i].progress), upright);
    canvas_circle(canvas, own, 19, COLOR_INK);
    canvas_circle(canvas, own, 16, COLOR_ACCENT);
    hud_draw_badge(canvas, frame->focus, own, 30);
}
