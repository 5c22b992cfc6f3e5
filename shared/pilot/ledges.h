/* A rough map of a course: every cell that a runner can stand in, and from each the way to the finish.
 * It goes by a table of reach rather than by simulation, so it is quick to make and now and then wrong. */
#pragma once

#include "shared/pilot/heap.h"
#include "shared/world/world.h"

enum { LEDGE_NONE = -1, LEDGE_NO_WAY = 1 << 28, TICKS_PER_COLUMN = 18, TICKS_PER_ROW = 6 };

typedef struct {
    uint16_t column, row;
    int32_t cost; /* About how many ticks the finish is away, or LEDGE_NO_WAY. */
    int32_t next; /* The ledge to walk, drop or jump to, or LEDGE_NONE. */
} Ledge;

typedef struct {
    Ledge *items;           /* Column by column, from the bottom. Finish cells count, floor or not. */
    int32_t *column_starts; /* Where each column starts in `items`, then where the last ends. */
    int columns;
    bool bold; /* Its ways may need a dash or a wall jump. */
} Ledges;

typedef struct {
    bool greedy; /* The ways bend toward coins. */
    bool bold;   /* They are the quick ones, where the rules have the moves for them. */
} Taste;

Ledges ledges_map(const Level *level, Taste taste);
void ledges_free(Ledges *ledges);

/* The same map, made a little at a time. It starts as {.level = ..., .taste = ...}, and borrows the level. */
typedef struct {
    const Level *level;
    Taste taste;
    Ledges ledges; /* The caller's to free, finished or not. */
    int scanned;   /* Columns. */
    Heap open;     /* Likewise, unless it is finished. */
} LedgeMapping;

/* Does about as much work as `steps` steps of a World. True once the map is finished. */
bool ledges_map_some(LedgeMapping *mapping, uint64_t steps);

/* The ledge that the runner stands on, the better of two, or LEDGE_NONE in the air. */
int ledges_underfoot(const Ledges *ledges, const World *world);

/* Where a runner is when it stands in the middle of the ledge. */
static inline Point ledge_centre(const Ledge *ledge) {
    return (Point){ledge->column * UNIT + (UNIT - RUNNER_SIZE) / 2, ledge->row * UNIT};
}

/* About how many ticks the finish is for a runner on the way onward from `ledge`. */
int32_t ledges_cost_from(const Ledges *ledges, int ledge, const World *world);
