#include "client/editor/region.h"

static bool holds(const Blueprint *blueprint, CellRange region, const Object *object) {
    return slots_contain(region, blueprint_slot_at(blueprint, (Point){object->x, object->y}));
}

static Point corner_of(const Blueprint *blueprint, CellRange region) {
    return blueprint_slot_centre(blueprint, (GridSlot){region.left, region.bottom});
}

static CellRange placed(const Blueprint *blueprint, int columns, int rows, GridSlot slot) {
    CellRange room = blueprint_slots(blueprint);
    room.right -= columns - 1;
    room.top -= rows - 1;
    slot = slots_clamp(room, slot);
    return (CellRange){slot.column, slot.column + columns - 1, slot.row, slot.row + rows - 1};
}

void cutting_free(Cutting *cutting) {
    buffer_free(&cutting->cells);
    for (int kind = 0; kind < OBJECT_KINDS; kind++) buffer_free(&cutting->objects[kind]);
    *cutting = (Cutting){0};
}

CellRange cutting_region(const Cutting *cutting, const Blueprint *blueprint, GridSlot slot) {
    return placed(blueprint, cutting->columns, cutting->rows, slot);
}

Cutting region_copy(const Blueprint *blueprint, CellRange region) {
    Cutting cutting = {.columns = region.right - region.left + 1, .rows = region.top - region.bottom + 1};
    for (int row = region.bottom; blueprint->mode == MODE_RUN && row <= region.top; row++)
        buffer_append(&cutting.cells, &blueprint->cells[row][region.left], (size_t)cutting.columns);
    Point corner = corner_of(blueprint, region);
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        for (int i = 0; i < blueprint->object_counts[kind]; i++) {
            Object object = blueprint->objects[kind][i];
            if (!holds(blueprint, region, &object)) continue;
            object.x -= corner.x;
            object.y -= corner.y;
            buffer_append(&cutting.objects[kind], &object, sizeof object);
        }
    }
    return cutting;
}

void region_clear(Blueprint *blueprint, CellRange region) {
    if (blueprint->mode == MODE_RUN) region_fill(blueprint, region, CELL_EMPTY);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = blueprint->object_counts[kind] - 1; i >= 0; i--)
            if (holds(blueprint, region, &blueprint->objects[kind][i]))
                blueprint_remove_object(blueprint, kind, i);
}

bool region_paste(Blueprint *blueprint, const Cutting *cutting, CellRange region) {
    bool whole = true;
    const uint8_t *cell = cutting->cells.data;
    for (int row = region.bottom; cell && row <= region.top; row++)
        for (int column = region.left; column <= region.right; column++, cell++)
            if (*cell != CELL_EMPTY) whole &= blueprint_set_cell(blueprint, (GridSlot){column, row}, *cell);
    Point corner = corner_of(blueprint, region);
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        const Buffer *objects = &cutting->objects[kind];
        for (size_t i = 0; i < objects->size / sizeof(Object); i++) {
            Object object = ((const Object *)objects->data)[i];
            object.x += corner.x;
            object.y += corner.y;
            whole &= blueprint_add_object(blueprint, kind, object);
        }
    }
    return whole;
}

bool region_fill(Blueprint *blueprint, CellRange region, Cell cell) {
    bool whole = true;
    for (int row = region.bottom; row <= region.top; row++)
        for (int column = region.left; column <= region.right; column++)
            if (blueprint->cells[row][column] != cell)
                whole &= blueprint_set_cell(blueprint, (GridSlot){column, row}, cell);
    return whole;
}

/* They keep their order in the file, which settles ties in the rules. */
static void shift_objects(Blueprint *blueprint, CellRange region, Point shift) {
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        for (int i = 0; i < blueprint->object_counts[kind]; i++) {
            Object *object = &blueprint->objects[kind][i];
            if (!holds(blueprint, region, object)) continue;
            object->x += shift.x;
            object->y += shift.y;
        }
    }
}

CellRange region_move(Blueprint *blueprint, CellRange region, GridSlot slot) {
    CellRange goal = placed(blueprint, region.right - region.left + 1, region.top - region.bottom + 1, slot);
    Point from = corner_of(blueprint, region), to = corner_of(blueprint, goal);
    Point shift = {to.x - from.x, to.y - from.y};
    Point anchor = blueprint->mode == MODE_RUN ? blueprint->start : blueprint->castle;
    Cutting cutting = {0};
    if (blueprint->mode == MODE_RUN) {
        cutting = region_copy(blueprint, region);
        region_clear(blueprint, region);
    }
    if (slots_contain(region, blueprint_anchor(blueprint)))
        blueprint_set_anchor(blueprint, (Point){anchor.x + shift.x, anchor.y + shift.y});
    shift_objects(blueprint, region, shift);
    region_paste(blueprint, &cutting, goal);
    cutting_free(&cutting);
    return goal;
}
