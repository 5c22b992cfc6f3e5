#include "client/editor/blueprint.h"

#include <string.h>

#include "shared/base/memory.h"

enum { BLANK_COLUMNS = 20, BLANK_ROWS = 10, BLANK_FLOOR = 2, BLANK_CASTLE = 12 * UNIT };

static Blueprint *create(Mode mode, uint32_t format) {
    Blueprint *blueprint = NEW(Blueprint);
    blueprint->mode = mode;
    blueprint->format = format;
    memset(blueprint->cells, CELL_EMPTY, sizeof blueprint->cells);
    return blueprint;
}

Blueprint *blueprint_of(const Level *level) {
    const Course *course = &level->course;
    Blueprint *blueprint = create(level->mode, level->format);
    blueprint->labels = level->labels;
    blueprint->start = level->start;
    blueprint->castle = level->tower.castle;
    blueprint->columns = course->columns;
    blueprint->rows = course->rows;
    blueprint->coin_count = course->coin_count;
    for (int row = 0; row < course->rows; row++)
        memcpy(blueprint->cells[row], course->cells + row * course->columns, (size_t)course->columns);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < level->tower.objects[kind].count; i++)
            blueprint_add_object(blueprint, kind, level->tower.objects[kind].items[i]);
    return blueprint;
}

Blueprint *blueprint_blank(Mode mode) {
    Blueprint *blueprint = create(mode, LEVEL_FORMAT_VERSION);
    if (mode == MODE_CLIMB) {
        blueprint->start = (Point){TOWER_WIDTH / 2, UNIT};
        blueprint->castle = (Point){TOWER_WIDTH / 2, BLANK_CASTLE};
        blueprint_add_object(blueprint, OBJECT_PLATFORM, (Object){.x = TOWER_WIDTH / 2, .y = 4 * UNIT});
        return blueprint;
    }
    blueprint->columns = BLANK_COLUMNS;
    blueprint->rows = BLANK_ROWS;
    blueprint->start = (Point){UNIT + RUNNER_SIZE / 2, BLANK_FLOOR * UNIT};
    for (int row = 0; row < BLANK_FLOOR; row++) memset(blueprint->cells[row], CELL_BLOCK, BLANK_COLUMNS);
    for (int row = BLANK_FLOOR; row < BLANK_FLOOR + 3; row++)
        blueprint->cells[row][BLANK_COLUMNS - 2] = CELL_FINISH;
    return blueprint;
}

/* A blueprint is within every limit, so nothing here can be refused. */
Level *blueprint_level(const Blueprint *blueprint) {
    Error unused;
    Level *level = blueprint->mode == MODE_CLIMB
                       ? level_create_tower()
                       : level_create_course(blueprint->columns, blueprint->rows, &unused);
    level->labels = blueprint->labels;
    level->format = blueprint->format;
    level->start = blueprint->start;
    level->tower.castle = blueprint->castle;
    for (int row = 0; row < blueprint->rows; row++)
        memcpy(level->course.cells + row * blueprint->columns, blueprint->cells[row],
               (size_t)blueprint->columns);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < blueprint->object_counts[kind]; i++)
            level_add_object(level, kind, blueprint->objects[kind][i], &unused);
    return level;
}

/* A piece may lie a little off its slot's centre, so a tower's last row stays short of the limit. */
CellRange blueprint_slots(const Blueprint *blueprint) {
    if (blueprint->mode == MODE_RUN) return (CellRange){0, COLUMNS_MAX - 1, 0, ROWS_MAX - 1};
    return (CellRange){0, TOWER_WIDTH / TOWER_SLOT, 0, TOWER_TOP / TOWER_SLOT - 1};
}

GridSlot blueprint_slot_at(const Blueprint *blueprint, Point point) {
    if (blueprint->mode == MODE_RUN) return (GridSlot){floor_div(point.x, UNIT), floor_div(point.y, UNIT)};
    return (GridSlot){floor_div(point.x + TOWER_SLOT / 2, TOWER_SLOT),
                      floor_div(point.y + TOWER_SLOT / 2, TOWER_SLOT)};
}

Point blueprint_slot_centre(const Blueprint *blueprint, GridSlot slot) {
    if (blueprint->mode == MODE_RUN)
        return (Point){slot.column * UNIT + UNIT / 2, slot.row * UNIT + UNIT / 2};
    return (Point){slot.column * TOWER_SLOT, slot.row * TOWER_SLOT};
}

GridSlot blueprint_anchor(const Blueprint *blueprint) {
    return blueprint_slot_at(blueprint, blueprint->mode == MODE_RUN ? blueprint->start : blueprint->castle);
}

static void grow_to(Blueprint *blueprint, GridSlot slot) {
    blueprint->columns = max_i32(blueprint->columns, slot.column + 1);
    blueprint->rows = max_i32(blueprint->rows, slot.row + 1);
}

/* Beyond the last column is a wall, which a start must not touch either. */
void blueprint_set_anchor(Blueprint *blueprint, Point at) {
    if (blueprint->mode == MODE_CLIMB) {
        blueprint->castle = at;
        return;
    }
    blueprint->start = (Point){min_i32(at.x, COLUMNS_MAX * UNIT - RUNNER_SIZE - MILLI), at.y};
    CellRange touched = course_touched_cells(blueprint->start);
    for (int row = touched.bottom; row <= min_i32(touched.top, ROWS_MAX - 1); row++) {
        for (int column = touched.left; column <= touched.right; column++) {
            grow_to(blueprint, (GridSlot){column, row});
            if (blueprint->cells[row][column] == CELL_BLOCK) blueprint->cells[row][column] = CELL_EMPTY;
        }
    }
}

static bool is_from_format_2(Cell cell) {
    return cell == CELL_SPRING || cell_is_strip(cell);
}

bool blueprint_set_cell(Blueprint *blueprint, GridSlot slot, Cell cell) {
    uint8_t *stored = &blueprint->cells[slot.row][slot.column];
    if (*stored == cell) return true;
    if (cell == CELL_BLOCK && slots_contain(course_touched_cells(blueprint->start), slot)) return true;
    if (cell == CELL_COIN && blueprint->coin_count == OBJECTS_MAX) return false;
    blueprint->coin_count += (cell == CELL_COIN) - (*stored == CELL_COIN);
    *stored = (uint8_t)cell;
    if (cell != CELL_EMPTY) grow_to(blueprint, slot);
    if (is_from_format_2(cell)) blueprint->format = max_u32(blueprint->format, 2);
    return true;
}

/* Field by field, since an Object's padding would count as a change. */
bool blueprint_add_object(Blueprint *blueprint, ObjectKind kind, Object object) {
    if (blueprint->object_counts[kind] == OBJECTS_MAX) return false;
    Object *stored = &blueprint->objects[kind][blueprint->object_counts[kind]++];
    stored->x = object.x;
    stored->y = object.y;
    stored->moving = object.moving;
    stored->crumbles = object.crumbles;
    stored->blinks = object.blinks;
    if (object.blinks) blueprint->format = max_u32(blueprint->format, 2);
    return true;
}

void blueprint_remove_object(Blueprint *blueprint, ObjectKind kind, int number) {
    Object *objects = blueprint->objects[kind];
    int count = --blueprint->object_counts[kind];
    memmove(objects + number, objects + number + 1, (size_t)(count - number) * sizeof *objects);
    memset(objects + count, 0, sizeof *objects);
}

void blueprint_trim(Blueprint *blueprint) {
    if (blueprint->mode != MODE_RUN) return;
    int columns = blueprint->columns, rows = blueprint->rows;
    blueprint->columns = course_touched_cells(blueprint->start).right + 1;
    blueprint->rows = 1;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (blueprint->cells[row][column] != CELL_EMPTY) grow_to(blueprint, (GridSlot){column, row});
}

uint32_t blueprint_least_format(const Blueprint *blueprint) {
    for (int i = 0; i < blueprint->object_counts[OBJECT_PLATFORM]; i++)
        if (blueprint->objects[OBJECT_PLATFORM][i].blinks) return 2;
    for (int row = 0; row < blueprint->rows; row++)
        for (int column = 0; column < blueprint->columns; column++)
            if (is_from_format_2(blueprint->cells[row][column])) return 2;
    return 1;
}
