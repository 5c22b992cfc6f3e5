#include "shared/level/generate/course.h"

#include "shared/level/generate/sections.h"

enum {
    ROWS = 16,
    LOWEST_GROUND = 4, /* Between sections: leaves room for a cellar below, and for a tunnel above. */
    HIGHEST_GROUND = 10,
    START_COLUMN = 2,
    OPENING_COLUMNS = 7,
    CLOSING_COLUMNS = 3,
    FINISH_HEIGHT = 3, /* Too tall to jump over. */
    CHECKPOINT_SPACING = 20,
    ATTEMPTS = 60,
};

/* Whether the section has a place here; if not, the pen and the grid are as they were. */
static bool try_section(Pen *pen, const Section *section) {
    if (pen->difficulty < section->from || pen->difficulty > section->until) return false;
    Pen after = *pen;
    section->draw(&after);
    bool fits = after.column + 2 + CLOSING_COLUMNS <= pen->level->course.columns &&
                after.row >= LOWEST_GROUND && after.row <= HIGHEST_GROUND;
    if (fits)
        *pen = after;
    else
        pen_erase(pen);
    return fits;
}

/* `last_used` counts from 1. A kind comes again only after many others, unless nothing else will fit. */
static bool add_section(Pen *pen, int last_used[SECTION_COUNT], int number) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int kind = (int)rng_below(pen->rng, SECTION_COUNT);
        int rest = attempt < ATTEMPTS / 2 ? SECTION_COUNT / 2 : 2;
        if (last_used[kind] > 0 && number - last_used[kind] <= rest) continue;
        if (!try_section(pen, &SECTIONS[kind])) continue;
        last_used[kind] = number;
        return true;
    }
    return false;
}

static void add_sections(Pen *pen) {
    int columns = pen->level->course.columns, last_used[SECTION_COUNT] = {0}, checkpoint = 0;
    for (int number = 1; add_section(pen, last_used, number); number++) {
        pen_ground(pen, 2);
        if (pen->column - checkpoint >= CHECKPOINT_SPACING &&
            columns - pen->column >= CHECKPOINT_SPACING / 2) {
            checkpoint = pen->column;
            pen_put(pen, 1, 0, CELL_CHECKPOINT);
            pen_ground(pen, 4);
        }
        pen->difficulty = pen->column * DIFFICULTY_MAX / columns;
    }
}

Level *generate_course(int columns, Rng *rng) {
    Error error;
    Pen pen = {.level = level_create_course(columns, ROWS, &error), .rng = rng};
    pen.row = rng_between(rng, LOWEST_GROUND, LOWEST_GROUND + 3);
    pen.level->start = (Point){START_COLUMN * UNIT, pen.row * UNIT};
    pen_ground(&pen, OPENING_COLUMNS);
    add_sections(&pen);
    pen_ground(&pen, columns - pen.column);
    pen_box(&pen, -CLOSING_COLUMNS, 0, 1, FINISH_HEIGHT, CELL_FINISH);
    return pen.level;
}
