/* The level in the editor, with the guides, the selection and the cursor over it. */
#include <stdio.h>

#include "client/editor/jumps.h"
#include "client/screens/editor/state.h"
#include "client/view/characters.h"
#include "client/view/themes.h"

enum { GRID_UNIT_MIN = 24, BADGE_UNIT_MIN = 28 };

void piece_picture_draw(App *app, const Blueprint *blueprint, const Piece *piece, Rect box) {
    Theme theme = blueprint->labels.theme;
    if (piece->kind == PIECE_CELL)
        cell_picture_draw(app->canvas, theme, piece->cell, box);
    else if (piece->kind == PIECE_OBJECT)
        object_picture_draw(app->canvas, theme, piece->object, &piece->traits, box);
    else if (blueprint->mode == MODE_CLIMB)
        canvas_sprite(app->canvas, "castle", 0, rect_inset(box, -box.w / 2, -box.h / 2), (SpriteStyle){0});
    else
        character_draw(app->canvas, app->profile.settings.character, ACT_IDLE, 0,
                       (Rect){box.x + box.w * 0.15F, box.y + box.h * 0.3F, box.w * 0.7F, box.h * 0.7F},
                       (SpriteStyle){0});
}

static void draw_level(App *app, const Blueprint *blueprint, const Camera *camera) {
    Scenery scenery = {
        .mode = blueprint->mode,
        .theme = blueprint->labels.theme,
        .course = {.columns = COLUMNS_MAX, .rows = ROWS_MAX, .cells = (uint8_t *)blueprint->cells},
        .object_counts = blueprint->object_counts,
        .castle = blueprint->castle};
    for (int kind = 0; kind < OBJECT_KINDS; kind++) scenery.objects[kind] = blueprint->objects[kind];
    scenery_draw(app->canvas, &scenery, camera);
    Spot start = spot_of(blueprint->start);
    float size = blueprint->mode == MODE_RUN ? 0.7F : 1;
    if (blueprint->mode == MODE_RUN)
        start = (Spot){start.x + fixed_to_units(RUNNER_SIZE) / 2, start.y + size / 2};
    character_draw(app->canvas, app->profile.settings.character, ACT_IDLE, 0,
                   camera_box(camera, start, size, size), (SpriteStyle){0});
}

/* Beyond a course's last column there is a wall, until something is put there. */
static void draw_grid(Canvas *canvas, const Blueprint *blueprint, const Camera *camera) {
    bool run = blueprint->mode == MODE_RUN;
    Rect field = camera->field;
    Vec origin = camera_point(camera, (Spot){0, 0});
    float end = camera_point(camera, (Spot){run ? (float)blueprint->columns : CLIMB_VIEW.x, 0}).x;
    float left = fmaxf(origin.x, field.x), right = run ? rect_right(field) : fminf(end, rect_right(field));
    if (run) {
        canvas_fill(canvas, (Rect){fmaxf(end, field.x), field.y, field.w, field.h},
                    color_faded(COLOR_INK, 0.22F));
        canvas_fill(canvas, (Rect){end, field.y, 3, field.h}, color_faded(COLOR_INK, 0.5F));
    }
    if (camera->unit < GRID_UNIT_MIN) return;
    CellRange cells = camera_cells(camera);
    Color line = color_faded(THEME_LOOKS[blueprint->labels.theme].roofed ? COLOR_WHITE : COLOR_INK, 0.12F);
    for (int column = max_i32(cells.left, 0); column <= cells.right; column++) {
        float x = camera_point(camera, (Spot){(float)column, 0}).x;
        if (x <= right) canvas_fill(canvas, (Rect){x, field.y, camera->pixel, field.h}, line);
    }
    for (int row = max_i32(cells.bottom, 0); row <= cells.top; row++)
        canvas_fill(canvas,
                    (Rect){left, camera_point(camera, (Spot){0, (float)row}).y, right - left, camera->pixel},
                    line);
}

static void draw_badge(Canvas *canvas, Vec centre, int number, Color color) {
    char text[8];
    snprintf(text, sizeof text, "%d", number);
    canvas_circle(canvas, centre, 11, color);
    canvas_text_at(canvas, text, centre, centred(text_style(TEXT_SMALL, COLOR_INK)));
}

/* What a platform's picture cannot say: on which landing it breaks, and in which second it is gone. */
static void draw_badges(Canvas *canvas, const Blueprint *blueprint, const Camera *camera) {
    for (int i = 0; camera->unit >= BADGE_UNIT_MIN && i < blueprint->object_counts[OBJECT_PLATFORM]; i++) {
        const Object *platform = &blueprint->objects[OBJECT_PLATFORM][i];
        Vec at = camera_point(camera, spot_of((Point){platform->x, platform->y}));
        if (!rect_contains(camera->field, at)) continue;
        if (platform->crumbles)
            draw_badge(canvas, (Vec){at.x - camera->unit, at.y}, platform->crumbles, COLOR_BAD);
        if (platform->blinks)
            draw_badge(canvas, (Vec){at.x + camera->unit, at.y}, platform->blinks, COLOR_INFO);
    }
}

static void draw_path(Canvas *canvas, const Camera *camera, const Buffer *path, float size, Color color) {
    const Point *points = (const Point *)path->data;
    CellRange cells = camera_cells(camera);
    Vec last = {-size, -size};
    for (size_t i = 0; i < path->size / sizeof *points; i++) {
        if (!slots_contain(cells, (GridSlot){points[i].x / UNIT, points[i].y / UNIT})) continue;
        Vec at = camera_point(camera, spot_of(points[i]));
        if (hypotf(at.x - last.x, at.y - last.y) < size * 1.5F) continue;
        canvas_icon(canvas, "guide_dot", at, size, color);
        last = at;
    }
}

static void draw_guides(App *app, const EditorScreen *screen) {
    const Camera *camera = &screen->viewport.camera;
    const Scout *scout = &screen->scout;
    float size = clamp_f(camera->unit / 5, 8, 11);
    bool stuck = scout->state == SCOUT_NO_ROUTE;
    draw_path(app->canvas, camera, &screen->tested_path, size, COLOR_ACCENT);
    draw_path(app->canvas, camera, &scout->path, size, stuck ? COLOR_BAD : COLOR_GOOD);
    if (stuck && scout->path.size > 0) {
        Vec end = camera_point(camera, spot_of(((const Point *)(scout->path.data + scout->path.size))[-1]));
        canvas_circle(app->canvas, end, 14, COLOR_INK);
        canvas_icon(app->canvas, "icon_cross", end, 20, COLOR_BAD);
    }
    Buffer jumps = {0};
    jumps_trace(screen->editor.blueprint, screen->editor.cursor, &jumps);
    draw_path(app->canvas, camera, &jumps, size * 0.8F, COLOR_WHITE);
    buffer_free(&jumps);
}

/* Cut to just beyond the field, since a selection can be thousands of cells wide. */
static void draw_frame(Canvas *canvas, Rect box, Rect field, Color color) {
    field = rect_inset(field, -GAP, -GAP);
    if (!rect_overlaps(box, field)) return;
    Vec corner = {fmaxf(box.x, field.x), fmaxf(box.y, field.y)};
    box = (Rect){corner.x, corner.y, fminf(rect_right(box), rect_right(field)) - corner.x,
                 fminf(rect_bottom(box), rect_bottom(field)) - corner.y};
    canvas_outline(canvas, rect_inset(box, -4, -4), 8, 6, COLOR_INK);
    canvas_outline(canvas, rect_inset(box, -2.5F, -2.5F), 7, 3, color);
}

/* A tower's pieces are wider than the slots that hold their centres. */
static Rect region_box(const EditorScreen *screen, CellRange region) {
    const Blueprint *blueprint = screen->editor.blueprint;
    float spread = blueprint->mode == MODE_CLIMB ? screen->viewport.camera.unit / 4 : 0;
    return rect_inset(viewport_box(&screen->viewport, blueprint, region), -spread, -spread);
}

static void draw_cursor(App *app, const EditorScreen *screen) {
    const Editor *editor = &screen->editor;
    const Camera *camera = &screen->viewport.camera;
    Rect box =
        viewport_box(&screen->viewport, editor->blueprint, slots_between(editor->cursor, editor->cursor));
    if (editor->tool == TOOL_PASTE && editor->cutting.columns > 0)
        box = region_box(screen, cutting_region(&editor->cutting, editor->blueprint, editor->cursor));
    if (editor->tool == TOOL_PIECE && editor->gesture == GESTURE_NONE && !app->ui.touch_in_use) {
        float opacity = canvas_set_opacity(app->canvas, 0.6F);
        piece_picture_draw(app, editor->blueprint, editor->piece,
                           rect_around(rect_centre(box), camera->unit, camera->unit));
        canvas_set_opacity(app->canvas, opacity);
    }
    bool erasing = editor->tool == TOOL_ERASE || editor->gesture == GESTURE_ERASE;
    draw_frame(app->canvas, box, camera->field, erasing ? COLOR_BAD : COLOR_PAPER);
}

void editor_board_draw(App *app, const EditorScreen *screen, const EditorLayout *layout) {
    const Editor *editor = &screen->editor;
    const Camera *camera = &screen->viewport.camera;
    Rect clip = canvas_clip(app->canvas, layout->field);
    draw_level(app, editor->blueprint, camera);
    draw_grid(app->canvas, editor->blueprint, camera);
    if (screen->guides) draw_guides(app, screen);
    draw_badges(app->canvas, editor->blueprint, camera);
    if (editor->has_selection)
        draw_frame(app->canvas, region_box(screen, editor->selection), camera->field, COLOR_ACCENT);
    draw_cursor(app, screen);
    canvas_restore_clip(app->canvas, clip);
}
