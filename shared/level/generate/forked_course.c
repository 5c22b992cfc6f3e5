/* Generator 2 for run: generator 1's sections and some sketches, and every other one a fork. */
#include <string.h>

#include "shared/level/generate/draft.h"
#include "shared/level/generate/sections.h"
#include "shared/level/generate/sketches.h"

enum {
    ROWS = 16,
    LOWEST_GROUND = 6, /* Between sections. */
    HIGHEST_GROUND = 8,
    OVERRUN = 80, /* Columns: more than a fork, a section and the finish. */
    CHECKPOINT_SPACING = 20,
    LONG_COURSE = 250,
    /* Kinds are numbered from easy to hard, with the plain sketches among the sections. */
    FIRST_SKETCH = 8,
    FIRST_FORK = SECTION_COUNT + PLAIN_SKETCHES,
    KIND_COUNT = SECTION_COUNT + SKETCH_COUNT,
};

static void draw_kind(Pen *pen, int kind, const Draft *draft) {
    if (kind >= FIRST_FORK) {
        sketch_draw(pen, &SKETCHES[kind - SECTION_COUNT], draft->safe_ways_only);
    } else if (kind >= FIRST_SKETCH && kind < FIRST_SKETCH + PLAIN_SKETCHES) {
        sketch_draw(pen, &SKETCHES[kind - FIRST_SKETCH], false);
    } else {
        const Section *section = &SECTIONS[kind < FIRST_SKETCH ? kind : kind - PLAIN_SKETCHES];
        pen->difficulty = min_i32(pen->difficulty, section->until);
        section->draw(pen);
    }
}

static void add_section(Pen *pen, int kind, const Draft *draft, int columns) {
    pen->difficulty = min_i32(pen->column * DIFFICULTY_MAX / columns, DIFFICULTY_MAX);
    draw_kind(pen, kind, draft);
    pen_ground(pen, 2);
    while (pen->row < LOWEST_GROUND || pen->row > HIGHEST_GROUND) {
        pen->row += pen->row < LOWEST_GROUND ? 1 : -1;
        pen_ground(pen, 2);
    }
}

/* Unless the last is near. It is too tall to jump over. */
static void add_checkpoint(Pen *pen, int *last) {
    if (pen->column - *last < CHECKPOINT_SPACING) return;
    *last = pen->column;
    pen_box(pen, 1, 0, 1, 3, CELL_CHECKPOINT);
    pen_ground(pen, 3);
}

static Level *cropped(Level *sheet, int columns) {
    Error error;
    Level *level = level_create_course(columns, ROWS, &error);
    level->start = sheet->start;
    for (int row = 0; row < ROWS; row++)
        memcpy(level->course.cells + row * columns, sheet->course.cells + row * sheet->course.columns,
               (size_t)columns);
    level_destroy(sheet);
    return level;
}

Level *draft_course(int columns, Rng *rng, Draft *draft) {
    Error error;
    Pen pen = {.level = level_create_course(columns + OVERRUN, ROWS, &error), .rng = rng};
    int count = columns < LONG_COURSE ? 3 : REPERTOIRE_MAX;
    Repertoire plain = repertoire_choose(rng, count, 0, FIRST_FORK);
    Repertoire forks = repertoire_choose(rng, count, FIRST_FORK, KIND_COUNT);
    draft->kind_count = KIND_COUNT;
    pen.row = rng_between(rng, LOWEST_GROUND, HIGHEST_GROUND);
    pen.level->start = (Point){2 * UNIT, pen.row * UNIT};
    pen_ground(&pen, 7);
    for (int checkpoint = 0; pen.column < columns - 25;) {
        add_checkpoint(&pen, &checkpoint);
        add_section(&pen, repertoire_next(&plain, draft), draft, columns);
        add_checkpoint(&pen, &checkpoint);
        add_section(&pen, repertoire_next(&forks, draft), draft, columns);
    }
    pen_box(&pen, 2, 0, 1, 6, CELL_FINISH);
    pen_ground(&pen, 5);
    return cropped(pen.level, pen.column);
}
