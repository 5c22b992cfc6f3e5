/* The sections that generator 2 adds to a course, each as a picture. */
#pragma once

#include "shared/level/generate/pen.h"

enum { SKETCH_ROWS_MAX = 10 };

/* Begins and ends beside level ground. Its letters are those of a level file, and `x`: a block that may be
 * spikes later in the course. Blocks in the last row go on down. */
typedef struct {
    int depth; /* How many of its rows are below the one in which a runner enters. */
    int rise;  /* How much higher the runner leaves. */
    const char *rows[SKETCH_ROWS_MAX + 1]; /* From the top; NULL-ended. */
} Sketch;

/* The plain ones and then the forks, each from easy to hard. */
enum { PLAIN_SKETCHES = 6, SKETCH_COUNT = 18 };
extern const Sketch SKETCHES[SKETCH_COUNT];

/* With `bare`, leaves out its boost strips and coins. */
void sketch_draw(Pen *pen, const Sketch *sketch, bool bare);
