#include "client/view/markers.h"

#include "client/view/hud_parts.h"
#include "client/view/pane_hud.h"
#include "client/view/racer_colors.h"
#include "protocol/phrases.h"

enum { MARK_SIZE = 12, MARKS_ABREAST = 9, CHAT_HEIGHT = 56 };
enum { MARKERS_MAX = 16, ARROWS_PER_SIDE = 2, NAME_WIDTH = 230, NAME_SIZE_SHOWN = 16 };
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDE_COUNT } ScreenSide;

/* The places taken so far. A marker that would cover another is left out. */
typedef struct {
    Rect taken[MARKERS_MAX];
    int count;
    int arrows[SIDE_COUNT];
} MarkerPlaces;

static bool claim(MarkerPlaces *placement, Rect place) {
    if (placement->count == MARKERS_MAX) return false;
    for (int i = 0; i < placement->count; i++)
        if (rect_overlaps(placement->taken[i], place)) return false;
    placement->taken[placement->count++] = place;
    return true;
}

static void draw_name(MarkerPlaces *placement, const Frame *frame, const SceneRacer *racer, Rect body) {
    if (frame_is_tiny(frame)) return;
    Color color = racer == frame->focus ? COLOR_ACCENT
                  : racer->is_ghost     ? color_faded(COLOR_INFO, 0.9F)
                                        : color_mix(entrant_color(racer->entrant), COLOR_PAPER, 0.3F);
    TextStyle style = {.size = frame_text_size(frame, NAME_SIZE_SHOWN),
                       .color = color,
                       .align = ALIGN_CENTRE,
                       .outlined = true};
    float width = fminf(NAME_WIDTH, canvas_text_width(frame->canvas, racer->entrant->name, style)) + 8;
    Rect field = rect_inset(frame->camera->field, width / 2, 0);
    Vec at = {clamp_f(rect_centre(body).x, field.x, rect_right(field)), body.y - 0.35F * body.h - 9};
    /* The line-up has room for a second row of names; in the race it would only be clutter. */
    for (int row = 0; row < (frame->scene->clock < 0 ? 2 : 1); row++, at.y -= 19) {
        if (!claim(placement, rect_around(at, width, 18))) continue;
        canvas_text(frame->canvas, racer->entrant->name, rect_around(at, NAME_WIDTH, 18), style);
        return;
    }
}

/* Every rival in view has one, also in a pack with no room for names. They stand side by side under it. */
static void draw_mark(MarkerPlaces *marks, const Frame *frame, const SceneRacer *racer, Rect body) {
    float size = MARK_SIZE * frame_zoom(frame);
    for (int tried = 0; tried < MARKS_ABREAST; tried++) {
        int aside = tried % 2 ? (tried + 1) / 2 : -tried / 2;
        Vec at = {rect_centre(body).x + (float)aside * (size + 3), rect_bottom(body) + size};
        if (!claim(marks, rect_around(at, size + 2, size + 2))) continue;
        entrant_draw_mark(frame->canvas, racer->entrant, at, size);
        return;
    }
}

static void draw_emotes(const Figures *figures, const Frame *frame) {
    for (int i = 0; i < frame->scene->racer_count; i++) {
        const SceneRacer *racer = &frame->scene->racers[i];
        if (!racer->emote || racer->pose == POSE_GONE || racer->haze > 0) continue;
        Rect body = figure_box(&figures->of[i], frame);
        canvas_sprite(frame->canvas, "emote", racer->emote - PHRASE_SMILE,
                      rect_around((Vec){rect_centre(body).x, body.y - 0.35F * body.h - 42}, 44, 44),
                      (SpriteStyle){0});
    }
}

static void draw_own_pointer(MarkerPlaces *placement, const Frame *frame, Rect body) {
    if (frame->scene->racer_count == 1) return;
    float size = 22 * frame_zoom(frame);
    Rect place = rect_around((Vec){rect_centre(body).x, body.y - 0.4F * (body.h + size)}, size, size);
    claim(placement, place);
    canvas_sprite(frame->canvas, "pointer", 0, place, (SpriteStyle){0});
}

static ScreenSide side_toward(const Frame *frame, Vec target) {
    Rect field = frame->camera->field;
    if (!frame_is_climb(frame) && target.x < field.x) return SIDE_LEFT;
    if (!frame_is_climb(frame) && target.x > rect_right(field)) return SIDE_RIGHT;
    return target.y < rect_centre(field).y ? SIDE_UP : SIDE_DOWN;
}

static Rect below(Rect area, float y) {
    float top = fmaxf(area.y, y);
    return (Rect){area.x, top, area.w, rect_bottom(area) - top};
}

/* By bars and keys; and by chat, where that has no room beside a tower. */
static float covered_foot(const Frame *frame) {
    bool climb = frame_is_climb(frame), narrow = canvas_is_narrow(frame->canvas);
    float keys = frame->options.touch && (!climb || narrow) ? TOUCH_KEYS_HEIGHT : 0;
    bool chat = climb && (canvas_is_handheld(frame->canvas) || canvas_is_pane(frame->canvas));
    return fmaxf(frame->options.foot, keys) + (chat ? CHAT_HEIGHT : 0);
}

/* Where arrows may stand: on a course, clear of the HUD that lies over the top of the field. */
static Rect arrow_area(const Frame *frame, ScreenSide side) {
    Rect area = rect_inset(frame->camera->field, 44, 40);
    area.h =
        fminf(area.h, rect_bottom(canvas_safe_bounds(frame->canvas)) - covered_foot(frame) - 40 - area.y);
    if (canvas_is_pane(frame->canvas)) /* Word of an attack is at the upper left. */
        return below(area, PANE_HUD_HEIGHT + (side == SIDE_LEFT ? 80 : 36));
    if (frame_is_climb(frame) || canvas_is_narrow(frame->canvas)) return area;
    if (side == SIDE_UP) area = rect_inset(area, HUD_COLUMN_MAX, 0);
    static const float hud_bottoms[SIDE_COUNT] = {[SIDE_LEFT] = 360, [SIDE_RIGHT] = 196, [SIDE_UP] = 110};
    return below(area, fminf(hud_bottoms[side], canvas_bounds(frame->canvas).h / 2));
}

static void draw_arrow(MarkerPlaces *placement, const Frame *frame, const SceneRacer *racer, Vec target) {
    static const char *const icons[] = {"icon_left", "icon_right", "icon_up", "icon_down"};
    static const Vec directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (frame_is_tiny(frame)) return;
    ScreenSide side = side_toward(frame, target);
    Rect area = arrow_area(frame, side);
    Vec at = {clamp_f(target.x, area.x, rect_right(area)), clamp_f(target.y, area.y, rect_bottom(area))};
    /* Beside a course they queue from the top: at their racers' height they would hide the spikes ahead. */
    if (side == SIDE_LEFT || side == SIDE_RIGHT) at.y = area.y + 62 * (float)placement->arrows[side];
    if (at.y > rect_bottom(area) || placement->arrows[side] == ARROWS_PER_SIDE ||
        !claim(placement, rect_around(at, 48, 60)))
        return;
    placement->arrows[side]++;

    Canvas *canvas = frame->canvas;
    Vec tip = {at.x + 22 * directions[side].x, at.y + 22 * directions[side].y};
    canvas_circle(canvas, tip, 11, COLOR_INK);
    canvas_circle(canvas, at, 20, COLOR_INK);
    canvas_icon(canvas, icons[side], tip, 15, COLOR_PAPER);
    hud_draw_badge(canvas, racer, at, 32);
    if (racer->finish_tick) return;
    canvas_text_at(canvas, hud_gap_text(racer->gap).text,
                   (Vec){at.x, at.y + (side == SIDE_DOWN ? -30.0F : 30.0F)},
                   (TextStyle){.size = 16, .color = COLOR_PAPER, .align = ALIGN_CENTRE, .outlined = true});
}

/* Ghosts first, then outward from the focus's place, so that the closest rivals get the room. */
static int rivals_by_interest(const Frame *frame, const SceneRacer *rivals[static SCENE_RACERS_MAX]) {
    const Scene *scene = frame->scene;
    int count = 0;
    for (int distance = -1; distance <= scene->racer_count; distance++) {
        for (const SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++) {
            int own_distance = racer->is_ghost ? -1 : abs(racer->place - frame->focus->place);
            if (own_distance == distance && racer != frame->focus && racer->pose != POSE_GONE)
                rivals[count++] = racer;
        }
    }
    return count;
}

void markers_draw(const Figures *figures, const Frame *frame) {
    const Scene *scene = frame->scene;
    MarkerPlaces placement = {0}, marks = {0};
    Rect own = figure_box(&figures->of[scene->focus], frame);
    claim(&placement, own);
    if (frame->focus->pose != POSE_DEAD && frame->focus->pose != POSE_GONE) {
        if (frame->focus->is_you)
            draw_own_pointer(&placement, frame, own);
        else
            draw_name(&placement, frame, frame->focus, own);
    }

    const SceneRacer *rivals[SCENE_RACERS_MAX];
    int count = rivals_by_interest(frame, rivals);
    for (int i = 0; i < count; i++) {
        Rect body = figure_box(&figures->of[rivals[i] - scene->racers], frame);
        bool in_view = rect_overlaps(body, frame->camera->field);
        if (in_view && !rivals[i]->is_ghost && rivals[i]->pose != POSE_DEAD)
            draw_mark(&marks, frame, rivals[i], body);
        if (!in_view)
            draw_arrow(&placement, frame, rivals[i], rect_centre(body));
        else if (rivals[i]->pose != POSE_DEAD && rivals[i]->haze == 0 &&
                 !rect_contains(own, rect_centre(body)))
            draw_name(&placement, frame, rivals[i], body);
    }
    draw_emotes(figures, frame);
}
