#include "client/editor/jumps.h"

#include "client/editor/pieces.h"
#include "client/editor/scout.h"
#include "shared/world/climb.h"
#include "shared/world/run.h"

enum {
    FLIGHT_TICKS_MAX = 3 * TICKS_PER_SECOND,
    RUNNING_SPEED = 9 * RUN_PUSH * ACCEL_MAX, /* Where drag and push balance. */
    RUN_DROP_SHOWN = 3 * UNIT,
    BOUNCE_LIFT = 650 * MILLI,
};

/* Out of any ground, then down to the floor. */
static GridSlot floor_near(const Blueprint *blueprint, GridSlot slot) {
    while (slot.row < ROWS_MAX && cell_is_floor(blueprint->cells[slot.row][slot.column])) slot.row++;
    for (int row = slot.row; row > 0; row--)
        if (cell_is_floor(blueprint->cells[row - 1][slot.column])) return (GridSlot){slot.column, row};
    return slot;
}

Point jumps_footing(const Blueprint *blueprint, GridSlot slot) {
    if (blueprint->mode == MODE_RUN) {
        slot = floor_near(blueprint, (GridSlot){min_i32(slot.column, blueprint->columns - 1), slot.row});
        return (Point){slot.column * UNIT + RUNNER_SIZE / 2, slot.row * UNIT};
    }
    piece_find(blueprint, &slot);
    Point at = blueprint_slot_centre(blueprint, slot);
    return (Point){at.x, at.y + BOUNCE_LIFT};
}

static void trace_leap(const Blueprint *blueprint, Point from, int direction, Buffer *path) {
    /* A step only reads the cells, so they need not be copied. */
    Level level = {.format = blueprint->format,
                   .mode = MODE_RUN,
                   .course = {.columns = COLUMNS_MAX, .rows = ROWS_MAX, .cells = (uint8_t *)blueprint->cells},
                   .start = from};
    World world = world_start(&level, RULES_CLASSIC);
    bool on_spring = course_cell(&level.course, from.x / UNIT, from.y / UNIT) == CELL_SPRING;
    /* From the very edge of the cell, as one who needs the whole reach would. */
    if (!on_spring) world.at.x += direction * (RUNNER_SIZE / 2 - MILLI);
    world.velocity.x = direction * RUNNING_SPEED;
    Input input = {.accel = (int8_t)(direction * ACCEL_MAX), .jump = !on_spring};
    while (world.tick < FLIGHT_TICKS_MAX && !world_is_over(&world) && world.at.y > from.y - RUN_DROP_SHOWN) {
        if (world_step(&world, &level, input).events & EVENT_LAND) break;
        path_note(path, &level, &world);
    }
}

static Fixed launch_speed(const Blueprint *blueprint, Point from) {
    for (int i = 0; i < blueprint->object_counts[OBJECT_SPRING]; i++) {
        const Object *spring = &blueprint->objects[OBJECT_SPRING][i];
        if (climb_within(spring->x, from.x, UNIT / 2) && climb_within(spring->y, from.y - UNIT / 2, UNIT / 2))
            return CLIMB_SPRING_LAUNCH;
    }
    return CLIMB_BOUNCE;
}

/* Through an empty tower, up to the top of the flight. Its feet are what must clear a platform. */
static void trace_bounce(const Blueprint *blueprint, Point from, int direction, Buffer *path) {
    Level *level = level_create_tower();
    level->tower.castle = (Point){-TOWER_MARGIN, TOWER_TOP};
    level->start = from;
    level_seal(level, &(Error){0});
    World world = world_start(level, RULES_CLASSIC);
    Point feet = from;
    for (climb_launch(&world, launch_speed(blueprint, from));
         world.velocity.y > 0 && !world_is_over(&world);) {
        world_step(&world, level, (Input){.accel = (int8_t)(direction * ACCEL_MAX)});
        feet = (Point){world.at.x, world.at.y - CLIMBER_SIZE / 2};
        buffer_append(path, &feet, sizeof feet);
    }
    /* There is time to get anywhere across, so this height is what counts. */
    for (feet.x = 0; direction > 0 && feet.x <= TOWER_WIDTH; feet.x += UNIT / 8)
        buffer_append(path, &feet, sizeof feet);
    level_destroy(level);
}

void jumps_trace(const Blueprint *blueprint, GridSlot slot, Buffer *path) {
    Point from = jumps_footing(blueprint, slot);
    for (int direction = -1; direction <= 1; direction += 2)
        (blueprint->mode == MODE_RUN ? trace_leap : trace_bounce)(blueprint, from, direction, path);
}
