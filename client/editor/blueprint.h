/* A level while it is being drawn. It is flat and of one size, so that two can be compared byte for byte, and
 * a course can grow without moving. Whatever is done to it, it still makes a level that loads. */
#pragma once

#include "shared/level/level.h"

typedef struct {
    LevelLabels labels;
    uint32_t format;
    Mode mode;
    Point start, castle;
    int columns, rows, coin_count; /* Run only. */
    int object_counts[OBJECT_KINDS];
    Object objects[OBJECT_KINDS][OBJECTS_MAX];
    uint8_t cells[ROWS_MAX][COLUMNS_MAX];
} Blueprint;

/* Where a piece can go: a cell of a course, or in a tower a point of a grid of half units. */
typedef struct {
    int column, row;
} GridSlot;

enum { TOWER_SLOT = UNIT / 2 };

/* The caller frees each with free(). */
Blueprint *blueprint_of(const Level *level);
/* A start, a finish, and little between. */
Blueprint *blueprint_blank(Mode mode);

/* Not yet sealed, but fit to be written. The caller owns it. */
Level *blueprint_level(const Blueprint *blueprint);

/* Every slot that the limits allow. */
CellRange blueprint_slots(const Blueprint *blueprint);
GridSlot blueprint_slot_at(const Blueprint *blueprint, Point point);
Point blueprint_slot_centre(const Blueprint *blueprint, GridSlot slot);
/* The slot of the start, or in a tower of the castle: the one piece that every level has once. */
GridSlot blueprint_anchor(const Blueprint *blueprint);
/* Moves that piece. A start clears the blocks in its way. */
void blueprint_set_anchor(Blueprint *blueprint, Point at);

/* Grows the course to hold it. A block that would bury the start is left out. False past the limit of coins.
 */
bool blueprint_set_cell(Blueprint *blueprint, GridSlot slot, Cell cell);
/* False past the limit of that kind. */
bool blueprint_add_object(Blueprint *blueprint, ObjectKind kind, Object object);
void blueprint_remove_object(Blueprint *blueprint, ObjectKind kind, int number);
/* Drops the empty columns at a course's right, and the empty rows at its top. */
void blueprint_trim(Blueprint *blueprint);
/* The oldest format that has all of its pieces. */
uint32_t blueprint_least_format(const Blueprint *blueprint);

static inline bool slots_contain(CellRange range, GridSlot slot) {
    return slot.column >= range.left && slot.column <= range.right && slot.row >= range.bottom &&
           slot.row <= range.top;
}

static inline GridSlot slots_clamp(CellRange range, GridSlot slot) {
    return (GridSlot){clamp_i32(slot.column, range.left, range.right),
                      clamp_i32(slot.row, range.bottom, range.top)};
}

static inline CellRange slots_between(GridSlot a, GridSlot b) {
    return (CellRange){min_i32(a.column, b.column), max_i32(a.column, b.column), min_i32(a.row, b.row),
                       max_i32(a.row, b.row)};
}

static inline bool slot_equal(GridSlot a, GridSlot b) {
    return a.column == b.column && a.row == b.row;
}
