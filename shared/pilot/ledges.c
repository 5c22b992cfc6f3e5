#include "shared/pilot/ledges.h"

#include "shared/base/memory.h"
#include "shared/pilot/reach.h"
#include "shared/world/run.h"

enum {
    MISSED_COST = 90, /* For a ledge that the runner has fallen past. */
    COIN_GAIN = 30,
    LOOK_AHEAD = 5,
    COLUMNS_AT_ONCE = 32, /* That room is made for. */
    ROWS_PER_STEP = 6,    /* Scanning as many takes about as long as a step of a World. */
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

/* Offers the way through ledge `number` to every ledge that can reach it. Returns about how many steps' worth
 * of work that was. */
static uint64_t spread(Ledges *ledges, const Terrain *terrain, int number, bool greedy, Heap *heap) {
    const Course *course = terrain->course;
    const Ledge *to = &ledges->items[number];
    int top = reach_shaft_top(terrain, to), last = min_i32(to->column + SPAN_MAX, ledges->columns - 1);
    int bottom = to->row - (terrain->bold ? WALL_RISE_MAX : terrain->has_pieces ? SPRING_RISE_MAX : RISE_MAX);
    int32_t gain = greedy && course_cell(course, to->column, to->row) == CELL_COIN ? COIN_GAIN : 0;
    uint64_t work = SPAN_MAX + (uint64_t)(top - to->row) / ROWS_PER_STEP;
    for (int column = max_i32(to->column - SPAN_MAX, 0); column <= last; column++) {
        int end = ledges->column_starts[column + 1];
        for (int i = first_from(ledges, column, bottom); i < end && ledges->items[i].row <= top; i++) {
            Ledge *from = &ledges->items[i];
            if (from->cost <= to->cost) continue;
            work++;
            int32_t hop = reach_cost(terrain, from, to, top), cost = to->cost + max_i32(hop - gain, 1);
            if (hop == NO_HOP || cost >= from->cost) continue;
            from->cost = cost;
            from->next = number;
            heap_push(heap, (HeapEntry){(uint32_t)cost, (uint32_t)i});
        }
    }
    return work;
}

static void scan_column(LedgeMapping *mapping) {
    const Course *course = &mapping->level->course;
    Ledges *ledges = &mapping->ledges;
    int column = mapping->scanned++, count = ledges->column_starts[column];
    if (column % COLUMNS_AT_ONCE == 0)
        ledges->items = memory_resize(
            ledges->items, (size_t)count + COLUMNS_AT_ONCE * (size_t)(course->rows + 1), sizeof(Ledge));
    for (int row = 0; row <= course->rows; row++) {
        if (!is_ledge(course, column, row)) continue;
        bool finish = course_cell(course, column, row) == CELL_FINISH;
        if (finish) heap_push(&mapping->open, (HeapEntry){0, (uint32_t)count});
        ledges->items[count++] =
            (Ledge){(uint16_t)column, (uint16_t)row, finish ? 0 : LEDGE_NO_WAY, LEDGE_NONE};
    }
    ledges->column_starts[column + 1] = count;
}

bool ledges_map_some(LedgeMapping *mapping, uint64_t steps) {
    const Level *level = mapping->level;
    const Course *course = &level->course;
    Terrain terrain = {course, level->format >= 2, mapping->taste.bold && rules_have_moves(level)};
    Ledges *ledges = &mapping->ledges;
    if (!ledges->column_starts)
        *ledges = (Ledges){NULL, NEW_ARRAY(int32_t, course->columns + 1), course->columns, terrain.bold};
    uint64_t spent = 0;
    for (; spent < steps && mapping->scanned < course->columns;
         spent += 1 + (uint64_t)course->rows / ROWS_PER_STEP)
        scan_column(mapping);
    for (; spent < steps && mapping->open.count > 0; spent++) {
        HeapEntry entry = heap_pop(&mapping->open);
        if ((int32_t)entry.cost == ledges->items[entry.number].cost)
            spent += spread(ledges, &terrain, (int)entry.number, mapping->taste.greedy, &mapping->open);
    }
    if (mapping->scanned < course->columns || mapping->open.count > 0) return false;
    heap_free(&mapping->open);
    return true;
}

Ledges ledges_map(const Level *level, Taste taste) {
    LedgeMapping mapping = {.level = level, .taste = taste};
    ledges_map_some(&mapping, UINT64_MAX);
    return mapping.ledges;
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
