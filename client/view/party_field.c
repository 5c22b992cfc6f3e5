#include "client/view/party_field.h"

#include "client/view/items.h"
#include "shared/base/memory.h"

#define GATE_GLOW COLOR_HEX(0xA88CFF)
#define RIVAL_FADE 0.3F
enum { BUBBLE_ENDING_TICKS = 45 };

static bool is_open(const Frame *frame, int column, int row) {
    if (frame_is_climb(frame)) return true;
    const Course *course = &frame->level->course;
    return course_cell(course, column, row) != CELL_BLOCK &&
           (row < course->rows || !frame->level->steps_left);
}

/* Of a racer whose middle is in the middle of the cell. */
static Fixed progress_in(const Frame *frame, int column, int row) {
    Fixed inset = frame_is_climb(frame) ? UNIT / 2 : (UNIT - RUNNER_SIZE) / 2;
    return level_progress(frame->level, (Point){column * UNIT + inset, row * UNIT + inset});
}

static void draw_gate_piece(const Frame *frame, Spot at, bool upright, bool with_sign) {
    Rect beam = camera_box(frame->camera, at, upright ? 0.3F : 1, upright ? 1 : 0.3F);
    float edge = 0.11F * frame->camera->unit;
    canvas_fill(frame->canvas, beam, color_faded(GATE_GLOW, 0.35F));
    canvas_fill(frame->canvas, rect_inset(beam, upright ? edge : 0, upright ? 0 : edge),
                color_faded(COLOR_WHITE, 0.7F));
    if (!with_sign) return;
    float pulse = frame->options.reduced_motion ? 0 : 0.07F * sinf(5 * frame->age + at.x + at.y);
    float size = frame_is_climb(frame) ? 0.8F : 0.55F;
    canvas_sprite(frame->canvas, "gate", 0, camera_box(frame->camera, at, size, size),
                  (SpriteStyle){.stretch = {pulse, pulse}, .fade = 0.12F});
}

/* A gate is wherever progress passes its mark, which on a winding course is no straight line. So each cell
 * draws the piece, if any, between itself and the neighbour that is furthest back. */
static void draw_gate_in(const Frame *frame, int column, int row) {
    static const int sides[][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    Fixed here = progress_in(frame, column, row), behind = here;
    Fixed gate = here / GATE_SPACING, mark = gate * GATE_SPACING;
    if (mark <= frame->scene->world->furthest || (uint32_t)gate > party_gate_count(frame->level)) return;
    const int *side = NULL;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (!is_open(frame, column + sides[i][0], row + sides[i][1])) continue;
        Fixed beside = progress_in(frame, column + sides[i][0], row + sides[i][1]);
        if (beside < behind) side = sides[i];
        behind = min_i32(behind, beside);
    }
    if (!side || behind >= mark) return;
    float share = (float)(here - mark) / (float)(here - behind);
    Spot at = {(float)column + 0.5F + share * (float)side[0], (float)row + 0.5F + share * (float)side[1]};
    draw_gate_piece(frame, at, side[0] != 0, side[0] ? row % 2 == 0 : column % 3 == 1);
}

void party_draw_gates(const Frame *frame) {
    if (!frame->scene->mail) return;
    CellRange cells = camera_cells(frame->camera);
    for (int row = cells.bottom; row <= cells.top + 1; row++)
        for (int column = cells.left - 1; column <= cells.right + 1; column++)
            if (is_open(frame, column, row)) draw_gate_in(frame, column, row);
}

void party_draw_puddles(const Frame *frame) {
    const Puddle *puddles = frame->scene->world->party.puddles;
    for (const Puddle *puddle = puddles; puddle < puddles + PUDDLES_MAX; puddle++) {
        if (!puddle->tick) continue;
        float width = 2 * fixed_to_units(PUDDLE_REACH), height = width * 8 / 15;
        float set = ramp((float)(frame->scene->tick - puddle->tick), 0, PUDDLE_SETTING_TICKS);
        float growth = frame->options.reduced_motion ? 0 : ease_pop(set) - 1;
        Spot at = spot_of(puddle->at);
        canvas_sprite(frame->canvas, "puddle", frame_beat(frame),
                      camera_box(frame->camera, at, width, height),
                      (SpriteStyle){.stretch = {growth, growth}, .fade = 0.5F * (1 - set)});
    }
}

static void draw_turbo(const Figure *figure, const Frame *frame, Rect body, SpriteStyle style) {
    Vec at = rect_centre(body);
    style.mirrored = !frame_is_climb(frame) && figure->heading.x < 0;
    style.angle = frame_is_climb(frame) ? -90 : 0;
    if (frame_is_climb(frame))
        at.y += 0.9F * body.h;
    else
        at.x += (style.mirrored ? 0.9F : -0.9F) * body.w;
    item_draw(frame->canvas, ITEM_TURBO, at, 0.7F * body.w, style);
}

static void draw_rocket(const Figure *figure, const Frame *frame, Rect body, SpriteStyle style) {
    Vec heading = figure->heading;
    style.angle = atan2f(-heading.y, heading.x) * 360 / TAU;
    Vec at = rect_centre(body);
    /* The rider sits on a level rocket, and clings to the side of an upright one. */
    bool level = fabsf(heading.x) >= fabsf(heading.y);
    at = level ? (Vec){at.x - copysignf(0.3F * body.w, heading.x), at.y + 0.5F * body.h}
               : (Vec){at.x + 0.45F * body.w, at.y + copysignf(0.35F * body.h, heading.y)};
    canvas_sprite(frame->canvas, "rocket", (int)(frame->scene->tick / 6),
                  rect_around(at, 2.4F * body.w, 1.6F * body.h), style);
}

static void draw_aura(const Figure *figure, const SceneRacer *racer, const Frame *frame) {
    const Scene *scene = frame->scene;
    const PartyState *party = &scene->world->party;
    bool focus = racer == frame->focus;
    Rect body = figure_box(figure, frame), around = rect_inset(body, -0.35F * body.w, -0.35F * body.h);
    SpriteStyle style = {.fade = focus ? 0 : RIVAL_FADE};
    int beat = frame->options.reduced_motion ? 0 : frame_beat(frame);
    if (racer->aura == AURA_WARNED || (focus && party->bolt_tick))
        canvas_sprite(
            frame->canvas, "storm", beat,
            rect_around((Vec){rect_centre(body).x, body.y - 0.95F * body.h}, 1.3F * body.w, 1.3F * body.h),
            style);
    if (racer->aura == AURA_BUBBLE && focus)
        style.fade = ramp((float)(party->bubble_until - scene->tick), BUBBLE_ENDING_TICKS, -15);
    switch (racer->aura) {
    case AURA_GOOED: canvas_sprite(frame->canvas, "gooed", 0, around, style); break;
    case AURA_ZAPPED: canvas_sprite(frame->canvas, "zapped", beat, around, style); break;
    case AURA_BUBBLE: canvas_sprite(frame->canvas, "shield", 0, around, style); break;
    case AURA_TURBO: draw_turbo(figure, frame, body, style); break;
    case AURA_ROCKET: draw_rocket(figure, frame, body, style); break;
    default: break;
    }
}

/* Beside the racer, since the eyes have no time for the HUD. */
static void draw_held_item(const Figure *figure, const Frame *frame) {
    Item held = frame->scene->world->party.held;
    if (!held || frame->focus->pose > POSE_HIT) return;
    Rect body = figure_box(figure, frame);
    Vec at = {body.x - 0.4F * body.w, body.y};
    if (at.x < frame->camera->field.x + body.w / 2) at.x = rect_right(body) + 0.4F * body.w;
    canvas_circle(frame->canvas, at, 0.4F * body.w, color_faded(COLOR_PANEL, 0.85F));
    item_draw(frame->canvas, held, at, 0.6F * body.w, (SpriteStyle){0});
}

void party_draw_auras(const Figures *figures, const Frame *frame) {
    const Scene *scene = frame->scene;
    if (!scene->mail) return;
    for (int i = 0; i < scene->racer_count; i++)
        if (scene->racers[i].pose <= POSE_HIT && scene->racers[i].haze == 0)
            draw_aura(&figures->of[i], &scene->racers[i], frame);
    draw_held_item(&figures->of[scene->focus], frame);
}
