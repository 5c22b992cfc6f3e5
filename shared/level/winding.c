#include "shared/level/winding.h"

#include "shared/base/memory.h"

enum { DISTANCE_MAX = 4000 /* Units, to stay within a Fixed. A longer way is scaled down to it. */ };

/* For each cell, 1 more than the steps to a finish, or 0 if there is no way. A step may be diagonal, but not
 * past a corner. */
static uint32_t *count_steps(const Course *course) {
    int columns = course->columns, cells = columns * course->rows, count = 0;
    uint32_t *steps = NEW_ARRAY(uint32_t, cells);
    int *queue = NEW_ARRAY(int, cells);
    for (int cell = 0; cell < cells; cell++) {
        steps[cell] = course->cells[cell] == CELL_FINISH;
        if (steps[cell]) queue[count++] = cell;
    }
    for (int at = 0; at < count; at++) {
        int from = queue[at], column = from % columns, row = from / columns;
        for (int up = -(row > 0); up <= (row + 1 < course->rows); up++) {
            if (course->cells[from + up * columns] == CELL_BLOCK) continue;
            for (int right = -(column > 0); right <= (column + 1 < columns); right++) {
                int next = from + up * columns + right;
                if (steps[next] || course->cells[next] == CELL_BLOCK ||
                    course->cells[from + right] == CELL_BLOCK)
                    continue;
                steps[next] = steps[from] + 1;
                queue[count++] = next;
            }
        }
    }
    free(queue);
    return steps;
}

/* In sub-units, or INT64_MAX if there is no way. Within a cell it falls toward a nearer neighbour. */
static int64_t way_left(const Course *course, const uint32_t steps[], Point at) {
    int columns = course->columns;
    Fixed x = clamp_i32(at.x + RUNNER_SIZE / 2, 0, columns * UNIT - 1);
    Fixed y = clamp_i32(at.y + RUNNER_SIZE / 2, 0, course->rows * UNIT - 1);
    int column = x / UNIT, row = y / UNIT, cell = row * columns + column;
    if (steps[cell] <= 1) return steps[cell] == 1 ? 0 : INT64_MAX;

    uint32_t nearer = steps[cell] - 1;
    int64_t way = (int64_t)nearer * UNIT;
    Point off_centre = {x % UNIT - UNIT / 2, y % UNIT - UNIT / 2};
    if (column + 1 < columns && steps[cell + 1] == nearer) return way - off_centre.x;
    if (column > 0 && steps[cell - 1] == nearer) return way + off_centre.x;
    if (row + 1 < course->rows && steps[cell + columns] == nearer) return way - off_centre.y;
    if (row > 0 && steps[cell - columns] == nearer) return way + off_centre.y;
    return way;
}

void winding_survey(Level *level) {
    uint32_t *steps = count_steps(&level->course);
    int64_t way = way_left(&level->course, steps, level->start);
    if (way == INT64_MAX || way < (int64_t)level->distance * 3 / 2 + 2 * UNIT) {
        free(steps);
        return;
    }
    level->steps_left = steps;
    level->whole_way = way;
    level->distance = (Fixed)(way < DISTANCE_MAX * UNIT ? way : DISTANCE_MAX * UNIT);
}

Fixed level_winding_progress(const Level *level, Point at) {
    int64_t left = way_left(&level->course, level->steps_left, at);
    if (left >= level->whole_way) return 0;
    if (level->whole_way == level->distance) return (Fixed)(level->whole_way - left);
    return (Fixed)((level->whole_way - left) / MILLI * level->distance / (level->whole_way / MILLI));
}
