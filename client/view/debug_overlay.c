#include "client/view/debug_overlay.h"

#include <stdio.h>

#include "client/view/hud_parts.h"
#include "client/view/tower_view.h"
#include "shared/world/climb.h"
#include "shared/world/run.h"

#define TESTED_COLOR color_faded(COLOR_ACCENT, 0.35F)

static void draw_box(const Frame *frame, Spot centre, Point size, Color color) {
    Rect box = camera_box(frame->camera, centre, fixed_to_units(size.x), fixed_to_units(size.y));
    canvas_outline(frame->canvas, rect_inset(box, -1, -1), 0, 4, COLOR_INK);
    canvas_outline(frame->canvas, box, 0, 2, color);
}

static void fill_area(const Frame *frame, Spot low, Spot high, Color color) {
    Spot centre = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    canvas_fill(frame->canvas, camera_box(frame->camera, centre, high.x - low.x, high.y - low.y), color);
}

/* A tower has no cells: its step tests the objects whose height is within reach of the climber's. */
static void draw_tested_objects(const Frame *frame, ObjectKind kind) {
    Fixed y = frame->scene->world->at.y, reach = (CLIMBER_SIZE + OBJECT_SIZES[kind].y) / 2;
    Spot size = spot_of(OBJECT_SIZES[kind]);
    const HeightIndex *index = &frame->level->tower.objects[kind].by_height;
    if (kind == OBJECT_PLATFORM)
        fill_area(frame, spot_of((Point){0, y - reach}), spot_of((Point){TOWER_WIDTH, y + reach}),
                  TESTED_COLOR);
    for (Nearby near = height_index_find(index, y - reach, y + reach); near.at < near.end; near.at++) {
        if (!tower_object_exists(frame, kind, *near.at)) continue;
        canvas_fill(frame->canvas,
                    camera_box(frame->camera, tower_object_spot(frame, kind, *near.at), size.x, size.y),
                    color_faded(COLOR_ACCENT, 0.7F));
    }
}

static void draw_tower(const Frame *frame) {
    const Tower *tower = &frame->level->tower;
    for (ObjectKind kind = 0; kind < OBJECT_KINDS; kind++) {
        draw_tested_objects(frame, kind);
        for (Nearby near = camera_objects(frame->camera, &tower->objects[kind]); near.at < near.end;
             near.at++)
            if (tower_object_exists(frame, kind, *near.at))
                draw_box(frame, tower_object_spot(frame, kind, *near.at), OBJECT_SIZES[kind],
                         kind == OBJECT_SQUIRREL ? COLOR_BAD : COLOR_GOOD);
    }
    if (frame->level->has_finish)
        draw_box(frame, spot_of(tower->castle), (Point){CASTLE_SIZE, CASTLE_SIZE}, COLOR_GOOD);
    draw_box(frame, frame->focus->at, (Point){CLIMBER_SIZE, CLIMBER_SIZE}, COLOR_WHITE);
}

/* The cells that the next move would touch, along either axis or both. */
static void draw_tested_cells(const Frame *frame) {
    const World *world = frame->scene->world;
    CellRange here = course_touched_cells(world->at);
    CellRange next = course_touched_cells(
        (Point){world->at.x + world->velocity.x, world->at.y + world->velocity.y - RUN_GRAVITY});
    fill_area(frame, (Spot){(float)min_i32(here.left, next.left), (float)min_i32(here.bottom, next.bottom)},
              (Spot){(float)max_i32(here.right, next.right) + 1, (float)max_i32(here.top, next.top) + 1},
              TESTED_COLOR);
}

static void draw_cell(const Frame *frame, int column, int row) {
    float x = (float)column + 0.5F, y = (float)row;
    const Course *course = &frame->level->course;
    Cell cell = course_cell(course, column, row);
    if (cell == CELL_COIN &&
        world_has_taken_coin(frame->scene->world, course_coin_number(course, column, row)))
        return;
    switch (cell) {
    case CELL_EMPTY: break;
    case CELL_BLOCK: draw_box(frame, (Spot){x, y + 0.5F}, (Point){UNIT, UNIT}, COLOR_INFO); break;
    case CELL_ONE_WAY: draw_box(frame, (Spot){x, y + 1}, (Point){UNIT, UNIT / 20}, COLOR_INFO); break;
    case CELL_SPIKE:
        draw_box(frame, (Spot){x, y + fixed_to_units(SPIKE_HEIGHT) / 2}, (Point){UNIT, SPIKE_HEIGHT},
                 COLOR_BAD);
        break;
    default: draw_box(frame, (Spot){x, y + 0.5F}, (Point){UNIT, UNIT}, COLOR_GOOD);
    }
}

static void draw_course(const Frame *frame) {
    draw_tested_cells(frame);
    CellRange cells = camera_cells(frame->camera);
    for (int row = cells.bottom; row <= cells.top; row++)
        for (int column = cells.left; column <= cells.right; column++) draw_cell(frame, column, row);
    draw_box(frame, racer_centre(frame->level, frame->focus->at), (Point){RUNNER_SIZE, RUNNER_SIZE},
             COLOR_WHITE);
}

/* Reaches as far as a fifth of a second would carry the focus. */
static void draw_velocity(const Frame *frame) {
    enum { TICKS_AHEAD = TICKS_PER_SECOND / 5 };
    Spot from = racer_centre(frame->level, frame->focus->at), speed = spot_of(frame->scene->world->velocity);
    Spot to = {from.x + speed.x * TICKS_AHEAD, from.y + speed.y * TICKS_AHEAD};
    canvas_line(frame->canvas, camera_point(frame->camera, from), camera_point(frame->camera, to), 3,
                COLOR_INK);
}

static void draw_readout(const Frame *frame) {
    const World *world = frame->scene->world;
    Rect field = frame->camera->field;
    TextStyle style = {.size = 16, .color = COLOR_PAPER, .align = ALIGN_CENTRE, .tabular = true};
    hud_draw_card(frame->canvas, rect_around((Vec){rect_centre(field).x, rect_bottom(field) - 91}, 330, 54));
    char line[128];
    snprintf(line, sizeof line, "tick %u   %s   rush %u", world->tick, STATE_NAMES[world->state],
             world->rush);
    canvas_text_at(frame->canvas, line, (Vec){rect_centre(field).x, rect_bottom(field) - 102}, style);
    Spot at = spot_of(world->at), speed = spot_of(world->velocity);
    snprintf(line, sizeof line, "at %.2f, %.2f   speed %.2f, %.2f", at.x, at.y, speed.x * TICKS_PER_SECOND,
             speed.y * TICKS_PER_SECOND);
    canvas_text_at(frame->canvas, line, (Vec){rect_centre(field).x, rect_bottom(field) - 80}, style);
}

void debug_overlay_draw(const Frame *frame) {
    if (frame_is_climb(frame))
        draw_tower(frame);
    else
        draw_course(frame);
    draw_velocity(frame);
    draw_readout(frame);
}
