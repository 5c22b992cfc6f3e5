#include "shared/pilot/ledges.h"

#include "shared/base/memory.h"
#include "shared/pilot/heap.h"
#include "shared/world/run.h"

enum {
    RISE_MAX = 2,
    SPAN_MAX = 8, /* Columns. */
    NO_HOP = -1,
    JUMP_COST = 4,
    TIGHT_COST = 60,
    LONG_SHOT_COST = 900, /* Probably too far, but worth a try where there is no other way. */
    MISSED_COST = 90,     /* For a ledge that the runner has fallen past. */
    COIN_GAIN = 30,
    LOOK_AHEAD = 5,
};

static bool is_floor(Cell cell) {
    return cell == CELL_BLOCK || cell == CELL_ONE_WAY;
}

static bool is_open(Cell cell) {
    return cell != CELL_BLOCK && cell != CELL_SPIKE;
}

/* Row `rows` counts: a runner can stand on top of the grid. */
static bool is_ledge(const Course *course, int column, int row) {
    Cell cell = course_cell(course, column, row);
    return cell == CELL_FINISH || (is_open(cell) && is_floor(course_cell(course, column, row - 1)));
}

/* The highest row from which a runner falls straight onto the ledge. */
static int shaft_top(const Course *course, const Ledge *ledge) {
    int row = ledge->row;
    while (row < course->rows + RISE_MAX && course_cell(course, ledge->column, row) != CELL_ONE_WAY &&
           is_open(course_cell(course, ledge->column, row + 1)))
        row++;
    return row;
}

/* By how many cells the gap is too wide for a comfortable flight along `row`; SPAN_MAX if that is barred. */
static int shortfall(const Course *course, const Ledge *from, const Ledge *to, int row) {
    int gap = abs(to->column - from->column) - 1, way = to->column > from->column ? 1 : -1;
    int rise = to->row - from->row, higher = max_i32(from->row, to->row);
    bool over_spikes = false;
    for (int i = 1; i <= gap; i++) {
        if (!is_open(course_cell(course, from->column + i * way, row))) return SPAN_MAX;
        for (int below = higher; below < row; below++)
            over_spikes |= course_cell(course, from->column + i * way, below) == CELL_SPIKE;
    }
    int reach = rise == 2 ? 1 : rise == 1 ? 2 : 3 + (1 - rise) / 4;
    int lacking_headroom = from->row + RISE_MAX - row;
    return gap - max_i32(reach - lacking_headroom - 2 * over_spikes, 0);
}

static int32_t hop_cost(const Course *course, const Ledge *from, const Ledge *to, int top) {
    int span = abs(to->column - from->column), rise = to->row - from->row, least = SPAN_MAX;
    if (span == 1 && rise == 0) return TICKS_PER_COLUMN;
    if (span == 0 && rise <= 0) return NO_HOP;
    for (int row = from->row; row <= min_i32(from->row + RISE_MAX, top); row++) {
        if (!is_open(course_cell(course, from->column, row))) break;
        if (row >= to->row) least = min_i32(least, shortfall(course, from, to, row));
    }
    if (least > 2) return NO_HOP;
    int32_t risk = least == 2 ? LONG_SHOT_COST : least == 1 ? TIGHT_COST : 0;
    return max_i32(span, 1) * TICKS_PER_COLUMN + abs(rise) * TICKS_PER_ROW + JUMP_COST + risk;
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
static void spread(Ledges *ledges, const Course *course, int number, bool greedy, Heap *heap) {
    const Ledge *to = &ledges->items[number];
    int top = shaft_top(course, to), last = min_i32(to->column + SPAN_MAX, ledges->columns - 1);
    int32_t gain = greedy && course_cell(course, to->column, to->row) == CELL_COIN ? COIN_GAIN : 0;
    for (int column = max_i32(to->column - SPAN_MAX, 0); column <= last; column++) {
        int end = ledges->column_starts[column + 1];
        for (int i = first_from(ledges, column, to->row - RISE_MAX); i < end && ledges->items[i].row <= top;
             i++) {
            Ledge *from = &ledges->items[i];
            if (from->cost <= to->cost) continue;
            int32_t hop = hop_cost(course, from, to, top), cost = to->cost + max_i32(hop - gain, 1);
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

Ledges ledges_map(const Course *course, bool greedy) {
    Ledges ledges = find_ledges(course);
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
            spread(&ledges, course, (int)entry.number, greedy, &heap);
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
    }
    return least;
}
