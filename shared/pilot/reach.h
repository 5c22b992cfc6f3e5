/* The table of reach: whether a runner gets from one ledge to another, and in about how many ticks. */
#pragma once

#include "shared/pilot/ledges.h"

enum {
    RISE_MAX = 2, /* Rows, by a jump. */
    SPRING_RISE_MAX = 4,
    WALL_RISE_MAX = 8,
    SPAN_MAX = 8, /* Columns. */
    NO_HOP = -1,
};

/* A course, as one kind of runner sees it. */
typedef struct {
    const Course *course;
    bool has_pieces; /* It may have springs and boost strips. */
    bool bold;       /* The runner dashes, scales walls and goes out of its way for a boost strip. */
} Terrain;

static inline bool cell_is_open(Cell cell) {
    return cell != CELL_BLOCK && cell != CELL_SPIKE;
}

/* The highest row from which a runner falls straight onto the ledge. */
int reach_shaft_top(const Terrain *terrain, const Ledge *ledge);
/* `top` is the shaft top of `to`. NO_HOP if it is out of reach. */
int32_t reach_cost(const Terrain *terrain, const Ledge *from, const Ledge *to, int top);
