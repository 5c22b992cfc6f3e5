/* A level: the tower or course that a room shares. Filled in, sealed, and from then on never changed. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/fixed.h"
#include "shared/base/unicode.h"
#include "shared/level/height_index.h"

typedef enum { MODE_CLIMB, MODE_RUN, MODE_COUNT } Mode;
extern const char *const MODE_NAMES[]; /* NULL-ended. */

/* The newest. A level keeps the format that it was made in, which picks its physics for ever. */
enum { LEVEL_FORMAT_VERSION = 2 };

enum {
    OBJECTS_MAX = 1024, /* Of each kind. */
    CRUMBLES_MAX = 15,
    BLINK_BEATS = 3,
    TOWER_WIDTH = 10 * UNIT,
    TOWER_TOP = 4000 * UNIT,
    TOWER_MARGIN = 100 * UNIT, /* How far from x = 0, and how far below y = 0, an object may stand. */
    COLUMNS_MAX = 4096,
    ROWS_MAX = 256,
    RUNNER_SIZE = UNIT / 2,
    HEADING_SCALE = 1024,
};

typedef enum { OBJECT_PLATFORM, OBJECT_SPRING, OBJECT_SQUIRREL, OBJECT_COIN, OBJECT_KINDS } ObjectKind;
extern const char *const OBJECT_NAMES[]; /* NULL-ended. */

typedef struct {
    Fixed x, y;       /* Its centre; for a mover, before tick 1. */
    bool moving;      /* Platforms only: squirrels always move. */
    uint8_t crumbles; /* Platforms only: on which landing, or 0 for never. */
    uint8_t blinks;   /* Platforms only, from format 2: in which of every three seconds it is gone, or 0. */
} Object;

typedef struct {
    Object *items; /* In file order. */
    int count;
    HeightIndex by_height;
} Objects;

typedef struct {
    Objects objects[OBJECT_KINDS];
    Point castle;
} Tower;

/* Each is its own letter in a level file. */
typedef enum {
    CELL_EMPTY = '.',
    CELL_BLOCK = '#',
    CELL_ONE_WAY = '=',
    CELL_SPIKE = '^',
    CELL_COIN = 'o',
    CELL_CHECKPOINT = 'C',
    CELL_FINISH = 'F',
    CELL_SPRING = 'S', /* This and the boost strips came with format 2. */
    CELL_STRIP_RIGHT = '>',
    CELL_STRIP_LEFT = '<',
} Cell;

static inline bool cell_is_floor(Cell cell) {
    return cell == CELL_BLOCK || cell == CELL_ONE_WAY;
}

static inline bool cell_is_strip(Cell cell) {
    return cell == CELL_STRIP_RIGHT || cell == CELL_STRIP_LEFT;
}

typedef struct {
    int columns, rows;
    uint8_t *cells;       /* Row by row from the bottom. */
    uint32_t *coin_cells; /* Offsets into `cells`, ascending; a coin's number is its place here. */
    int coin_count;
} Course;

typedef enum { THEME_MEADOW, THEME_DUNES, THEME_GLACIER, THEME_CAVERN, THEME_COUNT } Theme;
extern const char *const THEME_NAMES[]; /* NULL-ended. */

/* What changes no race, and so is no part of a level's hash. */
typedef struct {
    Theme theme;
    char title[NAME_SIZE], author[NAME_SIZE]; /* Clean text, or empty. */
} LevelLabels;

typedef struct {
    LevelLabels labels;
    uint32_t format; /* 1, unless its maker sets another. */
    Mode mode;
    Tower tower;   /* Climb only. */
    Course course; /* Run only. */
    Point start;   /* The climber's centre, or the runner's lower-left corner. */

    /* Worked out by level_seal(). */
    bool has_finish;
    Point heading;        /* From the start toward the finish, HEADING_SCALE long. */
    Fixed distance;       /* Along the heading, or along the way if that winds. */
    uint32_t *steps_left; /* For each cell of a winding course; otherwise NULL. */
    int64_t whole_way;
} Level;

/* The caller owns the result. Set its castle, add objects, then seal it. */
Level *level_create_tower(void);
bool level_add_object(Level *level, ObjectKind kind, Object object, Error *error);
/* All empty; NULL past the limits. Set its start and cells, then seal it. */
Level *level_create_course(int columns, int rows, Error *error);
/* The cell must be inside the grid. */
void level_set_cell(Level *level, int column, int row, Cell cell);
/* Checks the level and indexes it. Positions must be whole thousandths of a unit, as in a file. */
bool level_seal(Level *level, Error *error);
/* Quick at any size, but progress is then measured in a straight line even where the way winds. */
bool level_seal_unsurveyed(Level *level, Error *error);
void level_destroy(Level *level); /* Accepts NULL. */

/* Any level can be simulated, but only one with a finish can be raced. */
bool level_check_raceable(const Level *level, Error *error);

Fixed level_winding_progress(const Level *level, Point at);

/* How far along the way from start to finish a player at `at` is: 0 to `distance`. */
static inline Fixed level_progress(const Level *level, Point at) {
    if (level->steps_left) return level_winding_progress(level, at);
    int64_t along = (((int64_t)at.x - level->start.x) * level->heading.x +
                     ((int64_t)at.y - level->start.y) * level->heading.y) /
                    HEADING_SCALE;
    return along < 0 ? 0 : along > level->distance ? level->distance : (Fixed)along;
}

/* Columns outside the grid are blocks; rows above and below it are empty. */
static inline Cell course_cell(const Course *course, int column, int row) {
    if (column < 0 || column >= course->columns) return CELL_BLOCK;
    if (row < 0 || row >= course->rows) return CELL_EMPTY;
    return (Cell)course->cells[row * course->columns + column];
}

/* The number of the coin in a CELL_COIN. */
int course_coin_number(const Course *course, int column, int row);

/* Both ends included. */
typedef struct {
    int left, right, bottom, top;
} CellRange;

/* The cells that a runner with its lower-left corner at `at` touches. */
static inline CellRange course_touched_cells(Point at) {
    return (CellRange){floor_div(at.x, UNIT), floor_div(at.x + RUNNER_SIZE, UNIT), floor_div(at.y, UNIT),
                       floor_div(at.y + RUNNER_SIZE, UNIT)};
}
