#include "client/view/course_view.h"

#include "client/view/scatter.h"

/* The frames of "ground_top" and "ground_bottom". */
enum { GROUND_INSIDE, GROUND_FLAT, GROUND_WALL, GROUND_OUTER_CORNER, GROUND_INNER_CORNER };

/* The ground runs on below the grid, so that it shows no underside at the foot of the screen. */
static bool is_block(const Frame *frame, int column, int row) {
    return course_cell(&frame->level->course, column, max_i32(row, 0)) == CELL_BLOCK;
}

static void draw_in_cell(const Frame *frame, const char *name, int picture, int column, int row) {
    Spot centre = {(float)column + 0.5F, (float)row + 0.5F};
    canvas_sprite(frame->canvas, name, picture, camera_box(frame->camera, centre, 1, 1), (SpriteStyle){0});
}

/* `dx` and `dy` are -1 or 1, and point from the middle of the cell to the quarter. */
static void draw_quarter(const Frame *frame, const char *name, int picture, int column, int row, int dx,
                         int dy) {
    Spot centre = {(float)column + 0.5F + (float)dx / 4, (float)row + 0.5F + (float)dy / 4};
    canvas_sprite(frame->canvas, frame_themed(frame, name), picture,
                  camera_box(frame->camera, centre, 0.5F, 0.5F), (SpriteStyle){.mirrored = dx > 0});
}

static int ground_picture(const Frame *frame, int column, int row, int dx, int dy) {
    bool beside = is_block(frame, column + dx, row), beyond = is_block(frame, column, row + dy);
    if (!beside) return beyond ? GROUND_WALL : GROUND_OUTER_CORNER;
    if (!beyond) return GROUND_FLAT;
    return is_block(frame, column + dx, row + dy) ? GROUND_INSIDE : GROUND_INNER_CORNER;
}

static void draw_block(const Frame *frame, int column, int row) {
    Rng rng = scatter_at(column, row, 0);
    for (int dy = -1; dy <= 1; dy += 2) {
        for (int dx = -1; dx <= 1; dx += 2) {
            int picture = ground_picture(frame, column, row, dx, dy);
            draw_quarter(frame, dy > 0 ? "ground_top" : "ground_bottom", picture, column, row, dx, dy);
            int pebbles = (int)rng_below(&rng, 12);
            if (picture == GROUND_INSIDE && rng_percent(&rng, 22))
                draw_quarter(frame, "pebbles", pebbles, column, row, dx, dy);
        }
    }
}

static void draw_plant(const Frame *frame, int column, int row) {
    Rng rng = scatter_at(column, row, 1);
    int picture = (int)rng_below(&rng, 12), side = rng_percent(&rng, 50) ? 1 : -1;
    if (is_block(frame, column, row - 1) && rng_percent(&rng, 55))
        draw_quarter(frame, "plant", picture, column, row, side, -1);
}

static void draw_plank(const Frame *frame, int column, int row) {
    for (int dx = -1; dx <= 1; dx += 2) {
        Cell beside = course_cell(&frame->level->course, column + dx, row);
        draw_quarter(frame, "plank", beside != CELL_ONE_WAY && beside != CELL_BLOCK, column, row, dx, 1);
    }
}

static void draw_coin(const Frame *frame, int column, int row) {
    if (world_has_taken_coin(frame->scene->world, course_coin_number(&frame->level->course, column, row)))
        return;
    Spot centre = {(float)column + 0.5F, (float)row + 0.5F};
    canvas_sprite(frame->canvas, "coin", frame_coin_picture(frame),
                  camera_box(frame->camera, centre, 0.72F, 0.72F), (SpriteStyle){0});
}

/* Checkpoints stacked into a gate are one checkpoint, with one flag at its foot. */
static bool gate_is_reached(const Frame *frame, int column, int row) {
    const Course *course = &frame->level->course;
    for (; course_cell(course, column, row) == CELL_CHECKPOINT; row++)
        if (row * course->columns + column == frame->scene->world->run.checkpoint) return true;
    return false;
}

static void draw_checkpoint(const Frame *frame, int column, int row) {
    if (course_cell(&frame->level->course, column, row - 1) == CELL_CHECKPOINT) return;
    draw_in_cell(frame, gate_is_reached(frame, column, row) ? "checkpoint_reached" : "checkpoint",
                 frame_beat(frame), column, row);
}

static void draw_finish(const Frame *frame, int column, int row) {
    const Course *course = &frame->level->course;
    bool above = course_cell(course, column, row + 1) == CELL_FINISH;
    bool below = course_cell(course, column, row - 1) == CELL_FINISH;
    draw_in_cell(frame, above || below ? "finish_line" : "finish", frame_beat(frame), column, row);
}

/* A light runs along its arrows. */
static void draw_strip(const Frame *frame, int column, int row, bool leftward) {
    Spot centre = {(float)column + 0.5F, (float)row + 0.5F};
    canvas_sprite(frame->canvas, "boost_strip", frame_beat(frame), camera_box(frame->camera, centre, 1, 1),
                  (SpriteStyle){.mirrored = leftward});
}

void course_draw(const Frame *frame) {
    CellRange cells = camera_cells(frame->camera);
    for (int row = cells.bottom; row <= cells.top; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            switch (course_cell(&frame->level->course, column, row)) {
            case CELL_EMPTY: draw_plant(frame, column, row); break;
            case CELL_BLOCK: draw_block(frame, column, row); break;
            case CELL_ONE_WAY: draw_plank(frame, column, row); break;
            case CELL_SPIKE: draw_in_cell(frame, "spikes", frame_beat(frame), column, row); break;
            case CELL_COIN: draw_coin(frame, column, row); break;
            case CELL_CHECKPOINT: draw_checkpoint(frame, column, row); break;
            case CELL_FINISH: draw_finish(frame, column, row); break;
            case CELL_SPRING: draw_in_cell(frame, "floor_spring", 0, column, row); break;
            case CELL_STRIP_RIGHT: draw_strip(frame, column, row, false); break;
            case CELL_STRIP_LEFT: draw_strip(frame, column, row, true); break;
            }
        }
    }
}
