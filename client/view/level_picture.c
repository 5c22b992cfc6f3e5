#include "client/view/level_picture.h"

#include "client/view/course_view.h"
#include "client/view/tower_view.h"

enum {
    DETAILED_CELLS_MAX = 1000, /* With more in sight, a cell is one picture instead of four. */
    THUMBNAIL_ROWS = 10,
    THUMBNAIL_TOWER_ROWS = 13,
    GROUND_INSIDE = 0,
    GROUND_FLAT = 1,
};

Camera camera_over(const Canvas *canvas, Rect area, Spot centre, float unit) {
    area = (Rect){canvas_snap(canvas, area.x), canvas_snap(canvas, area.y), canvas_snap(canvas, area.w),
                  canvas_snap(canvas, area.h)};
    float pixel = 1 / canvas_scale(canvas);
    unit = 2 * fmaxf(pixel, canvas_snap(canvas, unit / 2));
    return (Camera){.field = area,
                    .scenery = {0, area.y, rect_right(area), area.h},
                    .unit = unit,
                    .pixel = pixel,
                    .corner = {centre.x - area.w / unit / 2, centre.y - area.h / unit / 2}};
}

static const char *cell_sprite(Cell cell) {
    switch (cell) {
    case CELL_SPIKE: return "spikes";
    case CELL_COIN: return "coin";
    case CELL_CHECKPOINT: return "checkpoint";
    case CELL_FINISH: return "finish_line";
    case CELL_SPRING: return "floor_spring";
    default: return "boost_strip";
    }
}

void cell_picture_draw(Canvas *canvas, Theme theme, Cell cell, Rect box) {
    if (cell == CELL_BLOCK)
        canvas_sprite(canvas, themed(canvas, theme, "ground_top"), GROUND_FLAT, box, (SpriteStyle){0});
    else if (cell == CELL_ONE_WAY)
        canvas_sprite(canvas, themed(canvas, theme, "plank"), 0, box, (SpriteStyle){0});
    else if (cell != CELL_EMPTY)
        canvas_sprite(canvas, cell_sprite(cell), 0, box, (SpriteStyle){.mirrored = cell == CELL_STRIP_LEFT});
}

void object_picture_draw(Canvas *canvas, Theme theme, ObjectKind kind, const Object *object, Rect box) {
    const char *name = OBJECT_NAMES[kind];
    if (kind == OBJECT_PLATFORM) {
        box = rect_around(rect_centre(box), 2 * box.w, box.h / 2);
        name = object->moving     ? "platform_moving"
               : object->blinks   ? "platform_blinking"
               : object->crumbles ? "platform_crumbling"
                                  : themed(canvas, theme, name);
    }
    canvas_sprite(canvas, name, 0, box, (SpriteStyle){0});
}

static Rect cell_box(const Camera *camera, int column, int row) {
    return camera_box(camera, (Spot){(float)column + 0.5F, (float)row + 0.5F}, 1, 1);
}

static void draw_coarsely(const Frame *frame, CellRange cells) {
    const Course *course = &frame->level->course;
    const char *ground = frame_themed(frame, "ground_top");
    for (int row = max_i32(cells.bottom, 0); row <= cells.top; row++) {
        for (int column = max_i32(cells.left, 0); column <= min_i32(cells.right, course->columns - 1);
             column++) {
            Cell cell = course_cell(course, column, row);
            if (cell == CELL_EMPTY) continue;
            Rect box = cell_box(frame->camera, column, row);
            if (cell == CELL_BLOCK && course_cell(course, column, row + 1) == CELL_BLOCK)
                canvas_sprite(frame->canvas, ground, GROUND_INSIDE, box, (SpriteStyle){0});
            else
                cell_picture_draw(frame->canvas, frame->level->labels.theme, cell, box);
        }
    }
}

static void draw_course(const Frame *frame) {
    CellRange cells = camera_cells(frame->camera);
    if ((cells.right - cells.left) * (cells.top - cells.bottom) > DETAILED_CELLS_MAX)
        draw_coarsely(frame, cells);
    else
        course_draw(frame);
}

static void draw_tower(const Frame *frame, const Scenery *scenery) {
    const Camera *camera = frame->camera;
    CellRange cells = camera_cells(camera);
    tower_draw_sides(frame);
    tower_draw_ground(frame);
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        for (int i = 0; i < scenery->object_counts[kind]; i++) {
            const Object *object = &scenery->objects[kind][i];
            if (object->y / UNIT < cells.bottom - 1 || object->y / UNIT > cells.top + 1) continue;
            object_picture_draw(frame->canvas, scenery->theme, kind, object,
                                camera_box(camera, spot_of((Point){object->x, object->y}), 1, 1));
        }
    }
    canvas_sprite(frame->canvas, "castle", 0, camera_box(camera, spot_of(scenery->castle), 2, 2),
                  (SpriteStyle){0});
}

void scenery_draw(Canvas *canvas, const Scenery *scenery, const Camera *camera) {
    Level level = {
        .labels = {.theme = scenery->theme}, .format = 1, .mode = scenery->mode, .course = scenery->course};
    World world = world_start(&level, RULES_RACE);
    Scene scene = {.world = &world};
    Frame frame = {.canvas = canvas, .scene = &scene, .level = &level, .camera = camera};
    const uint32_t *shades = THEME_LOOKS[scenery->theme].shades[0];
    Rect clip = canvas_clip(canvas, camera->field);
    canvas_gradient(canvas, camera->field, COLOR_HEX(shades[SKY_TOP]), COLOR_HEX(shades[SKY_BOTTOM]));
    if (scenery->mode == MODE_RUN)
        draw_course(&frame);
    else
        draw_tower(&frame, scenery);
    canvas_restore_clip(canvas, clip);
}

/* Past the run-up at the start, at the usual height of the floor there. */
static Spot course_highlight(const Course *course, Vec view) {
    float left =
        clamp_f((float)course->columns * 0.4F - view.x / 2, 0, fmaxf(0, (float)course->columns - view.x));
    int total = 0, floors = 0;
    for (int column = (int)left; column < min_i32((int)(left + view.x), course->columns); column++) {
        int row = course->rows - 1;
        while (row >= 0 && !cell_is_floor(course_cell(course, column, row))) row--;
        total += max_i32(row, 0);
        floors += row >= 0;
    }
    return (Spot){left + view.x / 2, fmaxf(view.y / 2, (float)total / (float)max_i32(floors, 1) + 1)};
}

void level_thumbnail_draw(Canvas *canvas, const Level *level, Rect box) {
    int counts[OBJECT_KINDS];
    Scenery scenery = {level->mode, level->labels.theme, level->course, {0}, counts, level->tower.castle};
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        scenery.objects[kind] = level->tower.objects[kind].items;
        counts[kind] = level->tower.objects[kind].count;
    }
    float unit = box.h / (level->mode == MODE_RUN ? THUMBNAIL_ROWS : THUMBNAIL_TOWER_ROWS);
    unit = camera_over(canvas, box, (Spot){0}, unit).unit;
    Vec view = {box.w / unit, box.h / unit};
    Spot centre = {CLIMB_VIEW.x / 2,
                   fmaxf(view.y / 2, fixed_to_units(level->tower.castle.y) + 2 - view.y / 2)};
    if (level->mode == MODE_RUN) centre = course_highlight(&level->course, view);
    Camera camera = camera_over(canvas, box, centre, unit);
    scenery_draw(canvas, &scenery, &camera);
}
