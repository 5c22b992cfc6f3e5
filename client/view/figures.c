#include "client/view/figures.h"

#include "client/view/characters.h"
#include "shared/world/climb.h"

#define RIVAL_FADE 0.38F
#define CROWDING_FADE 0.78F
#define GHOST_FADE 0.55F
#define GHOST_TINT COLOR_HEX(0xB8E4FF)
#define VANISH_SECONDS 0.6F
/* Past so many rivals, they fade further, so that the level still shows through them. */
enum { CROWD = 16, LINE_UP_MAX = 12 };

float figure_size(const Frame *frame) {
    /* A body fills about five sixths of its square. */
    return frame_is_climb(frame) ? 1.05F : 0.6F;
}

Rect figure_box(const Figure *figure, const Frame *frame) {
    float size = figure_size(frame),
          body = fixed_to_units(frame_is_climb(frame) ? CLIMBER_SIZE : RUNNER_SIZE);
    return camera_box(frame->camera, (Spot){figure->centre.x, figure->centre.y + (size - body) / 2}, size,
                      size);
}

static bool can_stand_at(const Frame *frame, Spot centre) {
    if (frame_is_climb(frame)) return centre.x > 0.4F && centre.x < CLIMB_VIEW.x - 0.4F;
    int column = (int)floorf(centre.x), row = (int)floorf(centre.y);
    const Course *course = &frame->level->course;
    return course_cell(course, column, row) == CELL_EMPTY &&
           course_cell(course, column, row - 1) == CELL_BLOCK;
}

/* Everyone starts on one spot, so rivals line up beside it for the countdown and close in just after GO. */
static Spot shown_centre(const Frame *frame, int number) {
    const Scene *scene = frame->scene;
    Spot centre = racer_centre(frame->level, scene->racers[number].at);
    float apart = 1 - ease_out(ramp(frame_race_seconds(frame), 0, 0.6F));
    if (number == scene->focus || apart <= 0) return centre;
    int slot = number < scene->focus ? number : number - 1, steps = slot / 2 + 1;
    float offset = (float)(slot % 2 ? -steps : steps) * figure_size(frame) * 1.08F;
    Spot start = racer_centre(frame->level, spot_of(frame->level->start));
    if (slot < LINE_UP_MAX && can_stand_at(frame, (Spot){start.x + offset, start.y}))
        centre.x += offset * apart;
    return centre;
}

static float wobble_between(const Frame *frame, Pose from, Pose to) {
    if (from == POSE_FALL && to != POSE_DEAD) return frame_is_climb(frame) ? -0.38F : -0.28F;
    return to == POSE_RISE ? 0.25F : 0;
}

void figures_update(Figures *figures, const Frame *frame) {
    for (int i = 0; i < frame->scene->racer_count; i++) {
        Figure *figure = &figures->of[i];
        Pose pose = frame->scene->racers[i].pose;
        Spot centre = shown_centre(frame, i);
        if (!figure->seen) *figure = (Figure){.seen = true, .pose = pose, .centre = centre};
        figure->pose_age += frame->seconds;
        if (pose != figure->pose) {
            figure->wobble = wobble_between(frame, figure->pose, pose);
            figure->pose = pose;
            figure->pose_age = 0;
        }
        float step = centre.x - figure->centre.x;
        if (frame_is_climb(frame) && frame->seconds > 0 && fabsf(step) < CLIMB_VIEW.x / 2)
            figure->lean = mix_f(clamp_f(1.3F * step / frame->seconds, -13, 13), figure->lean,
                                 expf(-14 * frame->seconds));
        if (step != 0 || centre.y != figure->centre.y)
            figure->heading = (Vec){step, centre.y - figure->centre.y};
        figure->centre = centre;
    }
}

static Act act_of(const Frame *frame, Pose pose) {
    if (frame->scene->clock < 0) return ACT_IDLE;
    switch (pose) {
    case POSE_WALK: return ACT_WALK;
    case POSE_RISE: return frame_is_climb(frame) ? ACT_JUMP : ACT_RISE;
    case POSE_FALL: return frame_is_climb(frame) ? ACT_FALL : ACT_DROP;
    case POSE_HIT:
    case POSE_DEAD: return ACT_HIT;
    case POSE_FINISHED: return ACT_CHEER;
    default: return ACT_IDLE;
    }
}

/* Rivals are solid in the line-up, and fade most where they would crowd the focus. */
static float rival_fade(const Figure *figure, const Frame *frame) {
    Spot focus = racer_centre(frame->level, frame->focus->at);
    float bodies = hypotf(figure->centre.x - focus.x, figure->centre.y - focus.y) / figure_size(frame);
    float racing = ramp(frame_race_seconds(frame), -0.5F, 0);
    float fade =
        mix_f(RIVAL_FADE, CROWDING_FADE, 0.6F * ramp((float)frame->scene->racer_count, CROWD, RACERS_MAX));
    return mix_f(mix_f(1, CROWDING_FADE, racing), fade * racing, ramp(bodies, 0.2F, 1));
}

static SpriteStyle style_of(const Figure *figure, const SceneRacer *racer, const Frame *frame) {
    SpriteStyle style = {.mirrored = !racer->facing_right};
    if (frame->scene->clock < 0) style.mirrored = frame->level->heading.x < 0 && !frame_is_climb(frame);
    if (racer != frame->focus) style.fade = rival_fade(figure, frame);
    if (racer->is_ghost)
        style = (SpriteStyle){.mirrored = style.mirrored, .fade = GHOST_FADE, .tint = GHOST_TINT};
    if (figure->pose == POSE_DEAD)
        style.fade = mix_f(style.fade, 1, ramp(figure->pose_age, 0.2F, VANISH_SECONDS));
    style.fade = mix_f(style.fade, 1, racer->haze);
    if (frame->options.reduced_motion) return style;

    float spring = figure->wobble * expf(-6 * figure->pose_age) * cosf(15 * figure->pose_age);
    if (fabsf(spring) > 0.02F) style.stretch = (Vec){-0.8F * spring, spring};
    /* Turning a sprite is slow without a graphics card, so only the focus does it. */
    if (racer == frame->focus && fabsf(figure->lean) > 0.5F) style.angle = figure->lean;
    if (racer == frame->focus && figure->pose == POSE_HIT) style.angle = 420 * figure->pose_age;
    return style;
}

static void draw_figure(const Figure *figure, const SceneRacer *racer, const Frame *frame) {
    bool frozen = racer->aura == AURA_GOOED || racer->aura == AURA_ZAPPED;
    Act act = frozen ? ACT_HIT : act_of(frame, figure->pose);
    float age = act == ACT_WALK ? (float)(frame->scene->tick / TICKS_PER_SECOND) : figure->pose_age;
    SpriteStyle style = style_of(figure, racer, frame);
    Rect box = figure_box(figure, frame);
    if (racer->rushing && racer == frame->focus)
        canvas_sprite(frame->canvas, "glow", 0, rect_inset(box, -box.w / 2, -box.h / 2),
                      (SpriteStyle){.tint = COLOR_ACCENT, .steady = true});
    character_draw(frame->canvas, racer->entrant->character, act, age, box, style);
    if (!frame_is_climb(frame)) return;
    /* Whatever leaves one side of a tower is already coming in at the other. */
    float across = figure->centre.x < CLIMB_VIEW.x / 2 ? frame->camera->field.w : -frame->camera->field.w;
    character_draw(frame->canvas, racer->entrant->character, act, age, rect_moved(box, across, 0), style);
}

void figures_draw(const Figures *figures, const Frame *frame, bool finished) {
    const Scene *scene = frame->scene;
    /* The focus comes last, in front. */
    for (int turn = 1; turn <= scene->racer_count; turn++) {
        int number = (scene->focus + turn) % scene->racer_count;
        const Figure *figure = &figures->of[number];
        if (figure->pose != POSE_GONE && scene->racers[number].haze < 1 &&
            (figure->pose == POSE_FINISHED) == finished)
            draw_figure(figure, &scene->racers[number], frame);
    }
}
