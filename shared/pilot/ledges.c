#include "shared/pilot/ledges.h"

#include "shared/base/memory.h"
#include "shared/pilot/heap.h"
#include "shared/pilot/reach.h"
#include "shared/world/run.h"

enum {
    MISSED_COST = 90, /* For a ledge that the runner has fallen past. */
    COIN_GAIN = 30,
    LOOK_AHEAD = 5,
};

/* Row `rows` counts: a runner can stand on top of the grid. */
static bool is_ledge(const Course *course, int column, int row) {
    Cell cell = course_cell(course, column, row);
    return cell == CELL_FINISH || (cell_is_open(cell) && cell_is_floor(course_cell(course, column, row - 1)));
}

/* The first ledge in the column at or above `row`; failing that, the next column's first. */
static int first_from(const Ledges *ledges, int column, int row) {
    int low = ledges->column_starts[column], high = ledges->column_starts[column + 1];
    while (low < high) {
        int middle = (low + high) / 2;
        if (ledges->items[middle].row < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Offers the way through ledge `number` to every ledge that can reach it. */
static void spread(Ledges *ledges, const Terrain *terrain, int number, bool greedy, Heap *heap) {
    const Course *course = terrain->course;
    const Ledge *to = &ledges->items[number];
    int top = reach_shaft_top(terrain, to), last = min_i32(to->column + SPAN_MAX, ledges->columns - 1);
    int bottom = to->row - (terrain->bold ? WALL_RISE_MAX : terrain->has_pieces ? SPRING_RISE_MAX : RISE_MAX);
    int32_t gain = greedy && course_cell(course, to->column, to->row) == CELL_COIN ? COIN_GAIN : 0;
    for (int column = max_i32(to->column - SPAN_MAX, 0); column <= last; column++) {
        int end = ledges->column_starts[column + 1];
        for (int i = first_from(ledges, column, bottom); i < end && ledges->items[i].row <= top; i++) {
            Ledge *from = &ledges->items[i];
            if (from->cost <= to->cost) continue;
            int32_t hop = reach_cost(terrain, from, to, top), cost = to->cost + max_i32(hop - gain, 1);
            if (hop == NO_HOP || cost >= from->cost) continue;
            from->cost = cost;
            from->next = number;
            heap_push(heap, (HeapEntry){(uint32_t)cost, (uint32_t)i});
        }
    }
}

static Ledges find_ledges(const Course *course) {
    Ledges ledges = {.column_starts = NEW_ARRAY(int32_t, course->columns + 1), .columns = course->columns};
    int count = 0;
    for (int column = 0; column < course->columns; column++) {
        for (int row = 0; row <= course->rows; row++) count += is_ledge(course, column, row);
        ledges.column_starts[column + 1] = count;
    }
    Ledge *ledge = ledges.items = NEW_ARRAY(Ledge, count + 1);
    for (int column = 0; column < course->columns; column++)
        for (int row = 0; row <= course->rows; row++)
            if (is_ledge(course, column, row))
                *ledge++ = (Ledge){(uint16_t)column, (uint16_t)row, LEDGE_NO_WAY, LEDGE_NONE};
    return ledges;
}

Ledges ledges_map(const Level *level, Taste taste) {
    const Course *course = &level->course;
    Terrain terrain = {course, level->format >= 2, taste.bold && rules_have_moves(level)};
    Ledges ledges = find_ledges(course);
    ledges.bold = terrain.bold;
    Heap heap = {0};
    for (int i = 0; i < ledges.column_starts[ledges.columns]; i++) {
        Ledge *ledge = &ledges.items[i];
        if (course_cell(course, ledge->column, ledge->row) != CELL_FINISH) continue;
        ledge->cost = 0;
        heap_push(&heap, (HeapEntry){0, (uint32_t)i});
    }
    while (heap.count > 0) {
        HeapEntry entry = heap_pop(&heap);
        if ((int32_t)entry.cost == ledges.items[entry.number].cost)
            spread(&ledges, &terrain, (int)entry.number, taste.greedy, &heap);
    }
    heap_free(&heap);
    return ledges;
}

void ledges_free(Ledges *ledges) {
    free(ledges->items);
    free(ledges->column_starts);
    *ledges = (Ledges){0};
}

int ledges_underfoot(const Ledges *ledges, const World *world) {
    /* Only a floor stops a fall, but the runner may have stopped a little short of it. */
    if (!world->run.grounded || world->velocity.y != 0) return LEDGE_NONE;
    CellRange cells = course_touched_cells(world->at);
    int best = LEDGE_NONE;
    int end = ledges->column_starts[clamp_i32(cells.right + 1, 0, ledges->columns)];
    for (int i = ledges->column_starts[clamp_i32(cells.left, 0, ledges->columns)]; i < end; i++)
        if (ledges->items[i].row == cells.bottom &&
            (best == LEDGE_NONE || ledges->items[i].cost < ledges->items[best].cost))
            best = i;
    return best;
}

int32_t ledges_cost_from(const Ledges *ledges, int ledge, const World *world) {
    if (ledge == LEDGE_NONE) return LEDGE_NO_WAY;
    int32_t least = LEDGE_NO_WAY, highest = ledges->items[ledge].row + RISE_MAX;
    for (int i = 0; i < LOOK_AHEAD && ledge != LEDGE_NONE; i++, ledge = ledges->items[ledge].next) {
        if (ledges->items[ledge].row > highest) break; /* However near it looks, it is another jump away. */
        Point at = world->at, centre = ledge_centre(&ledges->items[ledge]);
        bool missed = world->velocity.y < RUN_LEDGE_GRACE_SPEED && at.y < centre.y;
        int32_t away =
            abs(centre.x - at.x) / (UNIT / TICKS_PER_COLUMN) + abs(centre.y - at.y) / (UNIT / TICKS_PER_ROW);
        least = min_i32(least, ledges->items[ledge].cost + away + missed * MISSED_COST);
        /* A spring or a wall takes the same flight higher. */
        int next = ledges->items[ledge].next;
        if (next != LEDGE_NONE && ledges->items[next].row > ledges->items[ledge].row + RISE_MAX &&
            at.y > centre.y + UNIT)
            highest = ledges->items[next].row;
    }
    return least;
}
