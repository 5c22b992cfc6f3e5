/* Measures, with the real step, how exactly a course's jumps must be timed. */
#pragma once

#include "shared/level/level.h"

enum { WINDOW_TICKS_MIN = 10 };

typedef struct {
    int ticks;  /* How many take-off ticks in a row succeed. */
    int column; /* Where. */
} Window;

/* The tightest jump that cannot be avoided on the way to the finish from any floor that a runner can get to,
 * or, in format 1, on the way to any coin. No jump uses a dash or a wall. Every run-up starts at rest and
 * heads right. A rush shortens windows by a fifth.
 */
Window windows_find_tightest(const Level *level, bool rushing);
