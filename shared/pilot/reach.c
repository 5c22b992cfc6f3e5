#include "shared/pilot/reach.h"

#include <stdlib.h>

enum {
    JUMP_COST = 4,
    TIGHT_COST = 60,
    LONG_SHOT_COST = 900, /* Probably too far, but worth a try where there is no other way. */
    SPRING_TICKS = 60,
    WALL_TICKS_PER_ROW = 10,
    SURGE_TICKS_PER_COLUMN = 11,
    SURGE_COLUMNS = 4,      /* How far a boost strip's push lasts... */
    SURGE_TAKE_OFF_MAX = 2, /* ...and how soon after it a jump is carried the whole way. */
};

typedef struct {
    const Ledge *from, *to;
    int span, way, rise;
    int rise_max;
    int reach; /* The widest gap that is comfortable, with room overhead. */
} Leap;

int reach_shaft_top(const Terrain *terrain, const Ledge *ledge) {
    const Course *course = terrain->course;
    int row = ledge->row, highest = course->rows + (terrain->has_pieces ? SPRING_RISE_MAX : RISE_MAX);
    while (row < highest && course_cell(course, ledge->column, row) != CELL_ONE_WAY &&
           cell_is_open(course_cell(course, ledge->column, row + 1)))
        row++;
    return row;
}

/* By how many cells the gap is too wide for a comfortable flight along `row`; SPAN_MAX if that is barred. */
static int shortfall(const Course *course, const Leap *leap, int row) {
    const Ledge *from = leap->from;
    int gap = leap->span - 1, higher = max_i32(from->row, leap->to->row);
    bool over_spikes = false;
    for (int i = 1; i <= gap; i++) {
        int column = from->column + i * leap->way;
        if (!cell_is_open(course_cell(course, column, row))) return SPAN_MAX;
        for (int below = higher; below < row; below++)
            over_spikes |= course_cell(course, column, below) == CELL_SPIKE;
    }
    int lacking_headroom = from->row + leap->rise_max - row;
    return gap - max_i32(leap->reach - lacking_headroom - 2 * over_spikes, 0);
}

static int least_shortfall(const Course *course, const Leap *leap, int top) {
    int least = SPAN_MAX;
    for (int row = leap->from->row; row <= min_i32(leap->from->row + leap->rise_max, top); row++) {
        if (!cell_is_open(course_cell(course, leap->from->column, row))) break;
        if (row >= leap->to->row) least = min_i32(least, shortfall(course, leap, row));
    }
    return least;
}

/* How many columns back the last strip toward the leap is; more than SURGE_COLUMNS if none is near. */
static int columns_since_strip(const Course *course, const Leap *leap) {
    Cell strip = leap->way > 0 ? CELL_STRIP_RIGHT : CELL_STRIP_LEFT;
    int back = 0;
    while (back <= SURGE_COLUMNS &&
           course_cell(course, leap->from->column - back * leap->way, leap->from->row) != strip)
        back++;
    return back;
}

/* Up a wall that `to` is the top of, and that comes down to within a jump of `from`. */
static int32_t wall_cost(const Course *course, const Leap *leap) {
    const Ledge *from = leap->from, *to = leap->to;
    if (leap->span < 1 || leap->span > 3) return NO_HOP;
    for (int row = from->row; row <= to->row; row++) {
        bool needs_wall = row >= from->row + RISE_MAX - 1 && row < to->row;
        if (needs_wall && course_cell(course, to->column, row) != CELL_BLOCK) return NO_HOP;
        for (int i = 0; i < leap->span; i++)
            if (!cell_is_open(course_cell(course, from->column + i * leap->way, row))) return NO_HOP;
    }
    return leap->span * TICKS_PER_COLUMN + leap->rise * WALL_TICKS_PER_ROW;
}

int32_t reach_cost(const Terrain *terrain, const Ledge *from, const Ledge *to, int top) {
    const Course *course = terrain->course;
    int span = abs(to->column - from->column), rise = to->row - from->row;
    Leap leap = {from,
                 to,
                 span,
                 to->column > from->column ? 1 : -1,
                 rise,
                 RISE_MAX,
                 rise == 2   ? 1
                 : rise == 1 ? 2
                             : 3 + (1 - rise) / 4};
    int since_strip = terrain->has_pieces ? columns_since_strip(course, &leap) : SURGE_COLUMNS + 1;
    bool hurries = terrain->bold && since_strip <= SURGE_COLUMNS;
    bool sprung = terrain->has_pieces && course_cell(course, from->column, from->row) == CELL_SPRING;
    int32_t pace = hurries ? SURGE_TICKS_PER_COLUMN : TICKS_PER_COLUMN;
    if (span == 1 && rise == 0 && !sprung) return pace;
    if (span == 0 && rise <= 0) return NO_HOP;
    if (rise > RISE_MAX && !sprung) return terrain->bold ? wall_cost(course, &leap) : NO_HOP;

    if (sprung) {
        leap.rise_max = SPRING_RISE_MAX;
        leap.reach = rise >= SPRING_RISE_MAX ? 1 : rise > 0 ? 2 : 3 - rise / 4;
    }
    if (since_strip <= SURGE_TAKE_OFF_MAX) leap.reach += (leap.reach + 1) / 2;
    leap.reach += terrain->bold;
    int least = least_shortfall(course, &leap, top);
    if (least > 2) return NO_HOP;
    int32_t risk = least == 2 ? LONG_SHOT_COST : least == 1 ? TIGHT_COST : 0;
    if (sprung) return max_i32(span * pace, SPRING_TICKS) + risk;
    return max_i32(span, 1) * pace + abs(rise) * TICKS_PER_ROW + JUMP_COST + risk;
}
