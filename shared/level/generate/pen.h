/* Draws a course from left to right. Whatever falls outside the grid is left out. */
#pragma once

#include "shared/base/rng.h"
#include "shared/level/level.h"

enum { DIFFICULTY_MAX = 100 };

typedef struct {
    Level *level; /* Borrowed, as is `rng`. */
    Rng *rng;
    int column;     /* The next to draw. */
    int row;        /* The one that a runner on the ground stands in. */
    int difficulty; /* From 0 at the start to DIFFICULTY_MAX at the finish. */
} Pen;

/* Each draws `width` columns and moves on. */
void pen_ground(Pen *pen, int width);
void pen_chasm(Pen *pen, int width);
void pen_spike_pit(Pen *pen, int width);
void pen_spike(Pen *pen); /* One column: no jump clears two on level ground with time to spare. */

/* Each draws at `right` columns and `up` rows from the pen, which stays where it is. */
void pen_put(const Pen *pen, int right, int up, Cell cell);
void pen_box(const Pen *pen, int right, int up, int width, int height, Cell cell);

/* Empties the pen's column and all to its right. */
void pen_erase(const Pen *pen);

/* A measure that goes from `easy` to `hard` as the course goes on, with some chance in it. */
int pen_measure(const Pen *pen, int easy, int hard);
/* Ever more often true as the course goes on. */
bool pen_dares(const Pen *pen);
