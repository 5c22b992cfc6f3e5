#include "client/view/panes.h"

#include "client/draw/typeset.h"
#include "client/view/racer_colors.h"

enum { GUTTER = 4, NAME_HEIGHT = 26 };

/* The shape of a field with its HUD. */
static const Vec SHAPES[MODE_COUNT] = {[MODE_CLIMB] = {10.5F, 17.5F}, [MODE_RUN] = {16, 9}};

static Rect cell_of(const Panes *panes, int index) {
    Rect bounds = panes->bounds;
    int column = index % panes->columns, row = index / panes->columns;
    float across = (bounds.w + GUTTER) / (float)panes->columns, down = bounds.h / (float)panes->rows;
    return (Rect){bounds.x + (float)column * across, bounds.y + (float)row * down, across - GUTTER, down};
}

static float fit(Rect box, Vec shape) {
    return fminf(box.w / shape.x, box.h / shape.y);
}

static Panes best_grid(Rect bounds, Mode mode, int count) {
    Panes best = {bounds, count, 1, count};
    for (int columns = 2; columns <= count; columns++) {
        Panes grid = {bounds, count, columns, (count + columns - 1) / columns};
        if (fit(cell_of(&grid, 0), SHAPES[mode]) > fit(cell_of(&best, 0), SHAPES[mode])) best = grid;
    }
    return best;
}

Panes panes_begin(Canvas *canvas, Rect bounds, Mode mode, int count) {
    Panes panes = best_grid(bounds, mode, count);
    canvas_fill(canvas, canvas_bounds(canvas), COLOR_INK);
    for (int spare = count; spare < panes.columns * panes.rows; spare++) {
        Rect cell = cell_of(&panes, spare);
        canvas_sprite(canvas, "logo", 0, rect_around(rect_centre(cell), cell.w * 0.6F, cell.w * 0.18F),
                      (SpriteStyle){0});
    }
    return panes;
}

void pane_enter(Canvas *canvas, const Panes *panes, int index, const Entrant *owner) {
    Rect cell = cell_of(panes, index), tag = {cell.x, cell.y, cell.w, NAME_HEIGHT};
    Rect area = {cell.x, rect_bottom(tag), cell.w, cell.h - tag.h};
    canvas_fill(canvas, tag, entrant_color(owner));
    entrant_draw_badge(canvas, owner, (Vec){tag.x + NAME_HEIGHT * 0.7F, rect_centre(tag).y}, NAME_HEIGHT - 2);
    canvas_text(canvas, owner->name,
                (Rect){tag.x + 1.4F * NAME_HEIGHT, tag.y, tag.w - 1.6F * NAME_HEIGHT, tag.h},
                (TextStyle){.size = 18, .color = COLOR_INK});
    canvas_enter_pane(canvas, index, area);
}
