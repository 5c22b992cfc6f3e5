#include "client/cli/level_picture.h"

#include "shared/world/climb.h"

/* The picture counts in hundredths of a unit, with y upward as in the game. */
enum { DOT = UNIT / 100, CELL = 100, PIXELS_PER_CELL = 20, SKY = 2 * CELL, ROUTE_SPACING = 2 };

static const char SKY_COLOUR[] = "#dff1fb", ROCK[] = "#4d5b6b", WOOD[] = "#b9803f", DANGER[] = "#d55e00",
                  GOLD[] = "#f0b400", GREEN[] = "#009e73", BLUE[] = "#0072b2", PALE[] = "#a58be0",
                  ROUTE[] = "#c2389b";

static void open_picture(Buffer *out, int left, int bottom, int width, int height) {
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n"
        "<g transform=\"scale(1 -1)\">\n"
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
        width * PIXELS_PER_CELL / CELL, height * PIXELS_PER_CELL / CELL, left, -(bottom + height), width,
        height, left, bottom, width, height, SKY_COLOUR);
}

static void draw_box(Buffer *out, int x, int y, int width, int height, const char *colour) {
    buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y, width,
                  height, colour);
}

static void draw_disc(Buffer *out, int x, int y, int radius, const char *colour) {
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"/>\n", x, y, radius, colour);
}

static void draw_shape(Buffer *out, int x, int y, const char *outline, const char *colour) {
    buffer_printf(out, "<path d=\"M%d %d%sz\" fill=\"%s\"/>\n", x, y, outline, colour);
}

/* `count` equal cells side by side. */
static void draw_cells(Buffer *out, Cell cell, int x, int y, int count) {
    int end = x + count * CELL;
    switch (cell) {
    /* A little too tall, so that no seam shows between rows. */
    case CELL_BLOCK: draw_box(out, x, y - 3, end - x, CELL + 3, ROCK); break;
    case CELL_ONE_WAY: draw_box(out, x, y + CELL * 3 / 4, end - x, CELL / 4, WOOD); break;
    case CELL_FINISH: draw_box(out, x, y, end - x, CELL, GREEN); break;
    case CELL_SPIKE:
        for (; x < end; x += CELL) draw_shape(out, x, y, "l25 50 25-50 25 50 25-50", DANGER);
        break;
    case CELL_COIN:
        for (; x < end; x += CELL) draw_disc(out, x + CELL / 2, y + CELL / 2, 30, GOLD);
        break;
    case CELL_CHECKPOINT:
        for (; x < end; x += CELL) draw_shape(out, x + 30, y, "v100l60-25-50-25v-50", BLUE);
        break;
    case CELL_SPRING:
        for (; x < end; x += CELL) draw_shape(out, x + 30, y, "v30h-20v20h80v-20h-20v-30", BLUE);
        break;
    case CELL_STRIP_RIGHT:
        for (; x < end; x += CELL) draw_shape(out, x + 10, y, "l30 25-30 25h50l30-25-30-25", GREEN);
        break;
    case CELL_STRIP_LEFT:
        for (; x < end; x += CELL) draw_shape(out, x + 90, y, "l-30 25 30 25h-50l-30-25 30-25", GREEN);
        break;
    case CELL_EMPTY: break;
    }
}

static void draw_course(Buffer *out, const Course *course) {
    open_picture(out, 0, 0, course->columns * CELL, course->rows * CELL + SKY);
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0, end = 0; column < course->columns; column = end) {
            Cell cell = course_cell(course, column, row);
            while (end < course->columns && course_cell(course, end, row) == cell) end++;
            draw_cells(out, cell, column * CELL, row * CELL, end - column);
        }
    }
}

static void draw_object(Buffer *out, ObjectKind kind, const Object *object) {
    int x = climb_object_x(object, kind, 0) / DOT, y = object->y / DOT;
    int width = OBJECT_SIZES[kind].x / DOT, height = OBJECT_SIZES[kind].y / DOT;
    const char *platform = object->blinks ? PALE : object->crumbles == 1 ? WOOD : ROCK;
    const char *const colours[OBJECT_KINDS] = {platform, BLUE, DANGER, GOLD};
    if (object->moving || kind == OBJECT_SQUIRREL)
        draw_box(out, 0, y - 2, TOWER_WIDTH / DOT, 4, colours[kind]);
    if (kind == OBJECT_COIN)
        draw_disc(out, x, y, 30, colours[kind]);
    else
        draw_box(out, x - width / 2, y - height / 2, width, height, colours[kind]);
}

static void draw_tower(Buffer *out, const Tower *tower) {
    Fixed top = max_i32(tower->castle.y, 5 * UNIT);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < tower->objects[kind].count; i++)
            top = max_i32(top, tower->objects[kind].items[i].y);
    open_picture(out, 0, -CELL / 2, TOWER_WIDTH / DOT, top / DOT + 2 * SKY);
    draw_box(out, 0, -CELL / 2, TOWER_WIDTH / DOT, CELL / 2, ROCK);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < tower->objects[kind].count; i++)
            draw_object(out, kind, &tower->objects[kind].items[i]);
    draw_shape(out, (tower->castle.x - CASTLE_SIZE / 2) / DOT, (tower->castle.y - CASTLE_SIZE / 2) / DOT,
               "v170h34v-30h34v30h34v-30h34v30h34v-170", GREEN);
}

static void draw_route(Buffer *out, const Level *level, const Tape *route) {
    World world = world_start(level, RULES_RACE);
    Fixed to_centre = level->mode == MODE_RUN ? RUNNER_SIZE / 2 : 0;
    int x = (world.at.x + to_centre) / DOT, y = (world.at.y + to_centre) / DOT;
    draw_disc(out, x, y, 25, ROUTE);
    if (tape_ticks(route) == 0) return;

    buffer_printf(out, "<path id=\"route\" fill=\"none\" stroke=\"%s\" stroke-width=\"8\" d=\"M%d %d", ROUTE,
                  x, y);
    for (uint32_t tick = 1; tick <= tape_ticks(route); tick++) {
        unsigned events = world_step(&world, level, tape_at(route, tick)).events;
        if (events == 0 && tick % ROUTE_SPACING != 0) continue;
        buffer_printf(out, "\n%c%d %d", events & EVENT_WRAP ? 'M' : 'L', (world.at.x + to_centre) / DOT,
                      (world.at.y + to_centre) / DOT);
    }
    buffer_printf(out, "\"/>\n");
}

void level_picture_write(const Level *level, const Tape *route, Buffer *out) {
    if (level->mode == MODE_RUN)
        draw_course(out, &level->course);
    else
        draw_tower(out, &level->tower);
    draw_route(out, level, route);
    buffer_printf(out, "</g>\n</svg>\n");
}
