#include "shared/level/generate/pen.h"

enum { DIFFICULTY_SPREAD = 30 };

void pen_put(const Pen *pen, int right, int up, Cell cell) {
    const Course *course = &pen->level->course;
    int column = pen->column + right, row = pen->row + up;
    if (column >= 0 && column < course->columns && row >= 0 && row < course->rows)
        level_set_cell(pen->level, column, row, cell);
}

void pen_box(const Pen *pen, int right, int up, int width, int height, Cell cell) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) pen_put(pen, right + x, up + y, cell);
}

void pen_erase(const Pen *pen) {
    const Course *course = &pen->level->course;
    pen_box(pen, 0, -pen->row, course->columns - pen->column, course->rows, CELL_EMPTY);
}

void pen_ground(Pen *pen, int width) {
    pen_box(pen, 0, -pen->row, width, pen->row, CELL_BLOCK);
    pen->column += width;
}

void pen_chasm(Pen *pen, int width) {
    pen->column += width;
}

void pen_spike_pit(Pen *pen, int width) {
    pen_ground(pen, width);
    pen_box(pen, -width, -1, width, 1, CELL_SPIKE);
}

void pen_spike(Pen *pen) {
    pen_put(pen, 0, 0, CELL_SPIKE);
    pen_ground(pen, 1);
}

int pen_measure(const Pen *pen, int easy, int hard) {
    int luck = rng_between(pen->rng, -DIFFICULTY_SPREAD, DIFFICULTY_SPREAD);
    int along = clamp_i32(pen->difficulty + luck, 0, DIFFICULTY_MAX);
    return (easy * (DIFFICULTY_MAX - along) + hard * along + DIFFICULTY_MAX / 2) / DIFFICULTY_MAX;
}

bool pen_dares(const Pen *pen) {
    return pen_measure(pen, 0, 1) == 1;
}
