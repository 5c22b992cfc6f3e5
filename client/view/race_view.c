#include "client/view/race_view.h"

#include "client/view/announcer.h"
#include "client/view/backdrop.h"
#include "client/view/confetti.h"
#include "client/view/course_view.h"
#include "client/view/debug_overlay.h"
#include "client/view/effects.h"
#include "client/view/hud.h"
#include "client/view/markers.h"
#include "client/view/pane_hud.h"
#include "client/view/party_field.h"
#include "client/view/party_hud.h"
#include "client/view/tower_view.h"
#include "shared/base/memory.h"

/* No racer moves this many units in a frame, so the camera cuts instead of gliding. */
#define LEAP 4.0F
#define SECONDS_MAX 0.25F

struct RaceView {
    Camera camera;
    Figures figures;
    Effects effects;
    ItemFeed feed;
    float age;
    float lateness; /* Of the sky, which follows the focus's progress. */

    /* Of the last frame. */
    bool has_drawn;
    Digest level;
    double clock;
    int focus;
    Spot focus_at;
};

RaceView *race_view_create(void) {
    return NEW(RaceView);
}

void race_view_destroy(RaceView *view) {
    free(view);
}

/* Another race, another racer, or a seek. */
static bool scene_jumped(const RaceView *view, const Scene *scene) {
    return !view->has_drawn || !digest_equal(view->level, scene->stage->hash) ||
           view->focus != scene->focus || fabs(scene->clock - view->clock) > TICKS_PER_SECOND;
}

static float progress_of_sky(const Frame *frame) {
    /* A climber's own height rises and falls with every bounce, but the camera's does not. */
    if (!frame_is_climb(frame) || frame->level->distance == 0) return frame->focus->progress;
    return frame->camera->corner.y / fmaxf(fixed_to_units(frame->level->distance), 2 * CLIMB_VIEW.y);
}

/* What the HUD takes above the field. Over a course, a pane's takes only what the course does not need. */
static float band_height(const Frame *frame) {
    const Canvas *canvas = frame->canvas;
    Rect safe = canvas_safe_bounds(canvas);
    if (!canvas_is_pane(canvas)) return canvas_is_narrow(canvas) ? safe.y + HUD_BAND_HEIGHT : 0;
    bool has_room = safe.h - safe.w * RUN_VIEW.y / RUN_VIEW.x >= PANE_HUD_HEIGHT;
    return frame_is_climb(frame) || has_room ? PANE_HUD_HEIGHT : 0;
}

static void update(RaceView *view, Frame *frame) {
    const Scene *scene = frame->scene;
    Spot at = frame->focus->at;
    bool jumped = scene_jumped(view, scene);
    if (jumped) *view = (RaceView){.has_drawn = true, .level = scene->stage->hash, .focus = scene->focus};
    bool cut = jumped || hypotf(at.x - view->focus_at.x, at.y - view->focus_at.y) > LEAP;
    view->clock = scene->clock;
    view->focus_at = at;
    frame->age = view->age += frame->seconds;

    const Canvas *canvas = frame->canvas;
    camera_follow(&view->camera, scene,
                  (CameraSpace){canvas_bounds(canvas), canvas_scale(canvas), band_height(frame)},
                  frame->seconds, cut);
    view->lateness = mix_f(progress_of_sky(frame), view->lateness, jumped ? 0 : expf(-2 * frame->seconds));
    figures_update(&view->figures, frame);
    effects_update(&view->effects, frame);
    item_feed_update(&view->feed, scene);
    if (!frame->options.reduced_motion) view->camera.corner.y += effects_shake(&view->effects);
}

static void draw_backdrop(const RaceView *view, const Frame *frame) {
    const Camera *camera = &view->camera;
    Vista vista = {.theme = frame->level->labels.theme,
                   .area = camera->scenery,
                   .horizon = rect_bottom(camera->field),
                   .lateness = view->lateness};
    vista.horizon -= (frame_is_climb(frame) ? 0.7F : run_footing(frame->level) - 0.3F) * camera->unit;
    if (!frame->options.reduced_motion) {
        /* On a course the land stays in sight, however high the way leads. */
        float climbed = camera->corner.y + run_footing(frame->level) - fixed_to_units(frame->level->start.y);
        float height = frame_is_climb(frame) ? camera->corner.y : 3 * tanhf(climbed / 6);
        vista.scroll = (Vec){camera->corner.x * camera->unit, height * camera->unit};
        vista.seconds = view->age;
    }
    backdrop_draw(frame->canvas, &vista);
}

static void draw_field(const RaceView *view, const Frame *frame) {
    Rect clip = canvas_clip(frame->canvas, view->camera.field);
    effects_draw_speed_lines(&view->effects, frame);
    party_draw_gates(frame);
    if (!frame_is_climb(frame)) course_draw(frame);
    particles_draw(&view->effects.particles, frame, false);
    figures_draw(&view->figures, frame, false);
    if (frame_is_climb(frame)) tower_draw_footholds(frame);
    party_draw_puddles(frame);
    party_draw_auras(&view->figures, frame);
    /* A name never hides a squirrel. */
    if (frame->options.hud == HUD_RACE) markers_draw(&view->figures, frame);
    if (frame_is_climb(frame)) tower_draw_foreground(frame);
    figures_draw(&view->figures, frame, true);
    particles_draw(&view->effects.particles, frame, true);
    if (frame->options.debug) debug_overlay_draw(frame);
    canvas_restore_clip(frame->canvas, clip);
}

/* Fills what a window of another shape has to spare. */
static void draw_margins(Canvas *canvas, Rect scenery) {
    Rect bounds = canvas_bounds(canvas);
    canvas_fill(canvas, (Rect){0, 0, bounds.w, scenery.y}, COLOR_INK);
    canvas_fill(canvas, (Rect){0, rect_bottom(scenery), bounds.w, bounds.h - rect_bottom(scenery)},
                COLOR_INK);
    canvas_fill(canvas, (Rect){0, 0, scenery.x, bounds.h}, COLOR_INK);
    canvas_fill(canvas, (Rect){rect_right(scenery), 0, bounds.w - rect_right(scenery), bounds.h}, COLOR_INK);
}

void race_view_draw(RaceView *view, Canvas *canvas, const Scene *scene, RaceViewOptions options,
                    float seconds) {
    Frame frame = {.canvas = canvas,
                   .scene = scene,
                   .level = scene->stage->level,
                   .focus = &scene->racers[scene->focus],
                   .camera = &view->camera,
                   .options = options,
                   .seconds = clamp_f(seconds, 0, SECONDS_MAX)};
    update(view, &frame);

    draw_backdrop(view, &frame);
    if (frame_is_climb(&frame)) {
        tower_draw_sides(&frame);
        tower_draw_ground(&frame);
    }
    draw_field(view, &frame);
    const Figure *focus = &view->figures.of[scene->focus];
    if (focus->pose == POSE_FINISHED && !options.reduced_motion)
        confetti_draw(canvas, view->camera.scenery, focus->pose_age);
    draw_margins(canvas, view->camera.scenery);
    if (canvas_is_pane(canvas))
        pane_hud_draw(&frame);
    else if (options.hud != HUD_NONE)
        hud_draw(&frame, &view->feed);
    if (options.hud == HUD_RACE) attack_notice_draw(&frame);
    if (options.hud == HUD_RACE) announcer_draw(&frame, focus);
}
