#include "shared/level/level.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/level/winding.h"

const char *const MODE_NAMES[] = {"climb", "run", NULL};
const char *const THEME_NAMES[] = {"meadow", "dunes", "glacier", "cavern", NULL};
const char *const OBJECT_NAMES[] = {"platform", "spring", "squirrel", "coin", NULL};

enum { OBJECTS_GROWTH = 32 };

Level *level_create_tower(void) {
    Level *level = NEW(Level);
    level->format = 1;
    level->mode = MODE_CLIMB;
    level->start = (Point){TOWER_WIDTH / 2, UNIT};
    return level;
}

static bool check_in_tower(const char *name, Fixed x, Fixed y, Error *error) {
    if (y > TOWER_TOP)
        return fail(error, "this %s is above the limit of %d units high", name, TOWER_TOP / UNIT);
    if (y < -TOWER_MARGIN || x < -TOWER_MARGIN || x > TOWER_MARGIN)
        return fail(error, "this %s is past the limit of %d units beside or below the tower's foot", name,
                    TOWER_MARGIN / UNIT);
    return true;
}

bool level_add_object(Level *level, ObjectKind kind, Object object, Error *error) {
    Objects *objects = &level->tower.objects[kind];
    if (!check_in_tower(OBJECT_NAMES[kind], object.x, object.y, error)) return false;
    if (object.crumbles > CRUMBLES_MAX) return fail(error, "crumbles is past the limit of %d", CRUMBLES_MAX);
    if (objects->count == OBJECTS_MAX)
        return fail(error, "more than the limit of %d %ss", OBJECTS_MAX, OBJECT_NAMES[kind]);
    if (objects->count % OBJECTS_GROWTH == 0)
        objects->items =
            memory_resize(objects->items, (size_t)objects->count + OBJECTS_GROWTH, sizeof(Object));
    objects->items[objects->count++] = object;
    return true;
}

Level *level_create_course(int columns, int rows, Error *error) {
    if (columns < 1 || rows < 1 || columns > COLUMNS_MAX || rows > ROWS_MAX) {
        error_set(error, "the grid is %d x %d cells, but must be from 1 x 1 to the limit of %d x %d", columns,
                  rows, COLUMNS_MAX, ROWS_MAX);
        return NULL;
    }
    Level *level = NEW(Level);
    level->format = 1;
    level->mode = MODE_RUN;
    level->course = (Course){.columns = columns, .rows = rows, .cells = NEW_ARRAY(uint8_t, columns * rows)};
    memset(level->course.cells, CELL_EMPTY, (size_t)columns * (size_t)rows);
    return level;
}

void level_set_cell(Level *level, int column, int row, Cell cell) {
    level->course.cells[row * level->course.columns + column] = (uint8_t)cell;
}

static bool seal_tower(Level *level, Error *error) {
    Tower *tower = &level->tower;
    if (!check_in_tower("castle", tower->castle.x, tower->castle.y, error)) return false;
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        Objects *objects = &tower->objects[kind];
        Fixed heights[OBJECTS_MAX] = {0};
        for (int i = 0; i < objects->count; i++) heights[i] = objects->items[i].y;
        height_index_free(&objects->by_height);
        objects->by_height = height_index_build(heights, objects->count);
    }
    level->has_finish = true;
    level->heading = (Point){0, HEADING_SCALE};
    level->distance = max_i32(tower->castle.y - level->start.y, MILLI);
    return true;
}

static int64_t whole_square_root(int64_t square) {
    int64_t root = 0;
    for (int64_t bit = (int64_t)1 << 30; bit > 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= square) root += bit;
    return root;
}

/* Heads for the lower-left corner of the finish cell nearest to the start. */
static void aim_at_finish(Level *level) {
    const Course *course = &level->course;
    int64_t nearest = INT64_MAX, toward_x = 0, toward_y = 0;
    for (int i = 0; i < course->columns * course->rows; i++) {
        if (course->cells[i] != CELL_FINISH) continue;
        int64_t dx = (int64_t)(i % course->columns) * UNIT - level->start.x;
        int64_t dy = (int64_t)(i / course->columns) * UNIT - level->start.y;
        if (dx * dx + dy * dy >= nearest) continue;
        nearest = dx * dx + dy * dy;
        toward_x = dx;
        toward_y = dy;
    }
    level->has_finish = nearest != INT64_MAX;
    level->distance = level->has_finish ? max_i32((Fixed)whole_square_root(nearest), MILLI) : MILLI;
    level->heading = (Point){(Fixed)(toward_x * HEADING_SCALE / level->distance),
                             (Fixed)(toward_y * HEADING_SCALE / level->distance)};
}

static bool check_course_start(const Level *level, Error *error) {
    Point start = level->start;
    if (start.x < 0 || start.x >= level->course.columns * UNIT)
        return fail(error, "the start is outside the grid's %d columns", level->course.columns);
    if (start.y < -2 * UNIT || start.y > 2 * ROWS_MAX * UNIT)
        return fail(error, "the start's height is outside the limits of -2 to %d", 2 * ROWS_MAX);
    CellRange cells = course_touched_cells(start);
    for (int row = cells.bottom; row <= cells.top; row++)
        for (int column = cells.left; column <= cells.right; column++)
            if (course_cell(&level->course, column, row) == CELL_BLOCK)
                return fail(error, "the start is blocked by the cell in column %d, row %d", column, row);
    return true;
}

static bool seal_course(Level *level, Error *error) {
    Course *course = &level->course;
    if (!check_course_start(level, error)) return false;
    uint32_t coin_cells[OBJECTS_MAX];
    course->coin_count = 0;
    for (int i = 0; i < course->columns * course->rows; i++) {
        if (course->cells[i] != CELL_COIN) continue;
        if (course->coin_count == OBJECTS_MAX)
            return fail(error, "more than the limit of %d coins", OBJECTS_MAX);
        coin_cells[course->coin_count++] = (uint32_t)i;
    }
    free(course->coin_cells);
    course->coin_cells = memory_copy(coin_cells, (size_t)course->coin_count * sizeof coin_cells[0]);
    aim_at_finish(level);
    free(level->steps_left);
    level->steps_left = NULL;
    return true;
}

bool level_seal_unsurveyed(Level *level, Error *error) {
    return level->mode == MODE_CLIMB ? seal_tower(level, error) : seal_course(level, error);
}

bool level_seal(Level *level, Error *error) {
    if (!level_seal_unsurveyed(level, error)) return false;
    if (level->mode == MODE_RUN) winding_survey(level);
    return true;
}

void level_destroy(Level *level) {
    if (!level) return;
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        free(level->tower.objects[kind].items);
        height_index_free(&level->tower.objects[kind].by_height);
    }
    free(level->course.cells);
    free(level->course.coin_cells);
    free(level->steps_left);
    free(level);
}

bool level_check_raceable(const Level *level, Error *error) {
    return level->has_finish ||
           fail(error, "the level has no finish, so it cannot be raced; put an F in its grid");
}

int course_coin_number(const Course *course, int column, int row) {
    uint32_t cell = (uint32_t)(row * course->columns + column);
    int low = 0, high = course->coin_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (course->coin_cells[middle] < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
