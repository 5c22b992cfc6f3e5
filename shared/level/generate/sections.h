/* The kinds of section from which a course is put together. */
#pragma once

#include "shared/level/generate/pen.h"

typedef struct {
    /* Begins and ends beside level ground, and may leave the pen at another height. */
    void (*draw)(Pen *pen);
    int from, until; /* The difficulties that it suits. */
} Section;

enum { SECTION_COUNT = 20 };
extern const Section SECTIONS[SECTION_COUNT];
