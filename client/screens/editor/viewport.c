#include "client/screens/editor/viewport.h"

#include "shared/base/memory.h"

/* In canvas units. */
static const float UNIT_SIZES[] = {14, 20, 28, 36, 48, 64, 88};
enum { USUAL_ZOOM = 4 };

/* In the level's units: how much shows beyond the walls. */
#define VERGE 0.5F

Viewport viewport_start(const Blueprint *blueprint, Rect field) {
    Vec wanted = blueprint->mode == MODE_RUN ? (Vec){10, 8} : (Vec){11, 14};
    Viewport viewport = {.centre = spot_of(blueprint->start), .zoom = USUAL_ZOOM};
    while (viewport.zoom > 1 &&
           (UNIT_SIZES[viewport.zoom] * wanted.x > field.w || UNIT_SIZES[viewport.zoom] * wanted.y > field.h))
        viewport.zoom--;
    return viewport;
}

float blueprint_length(const Blueprint *blueprint) {
    if (blueprint->mode == MODE_RUN) return (float)blueprint->columns;
    Fixed top = max_i32(blueprint->castle.y, 0);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 0; i < blueprint->object_counts[kind]; i++)
            top = max_i32(top, blueprint->objects[kind][i].y);
    return fixed_to_units(top) + 1;
}

/* Most of a view fits beyond the `end`, to build on. */
static float within(float centre, float view, float start, float end) {
    return fmaxf(start + view / 2, fminf(centre, end + view / 3));
}

void viewport_fit(Viewport *viewport, const Canvas *canvas, Rect field, const Blueprint *blueprint,
                  GridSlot cursor) {
    float unit = camera_over(canvas, field, viewport->centre, UNIT_SIZES[viewport->zoom]).unit;
    Vec view = {field.w / unit, field.h / unit};
    Spot *centre = &viewport->centre, pointed = spot_of(blueprint_slot_centre(blueprint, cursor));
    /* When the window changes shape, what was at the foot stays there. */
    const Camera *last = &viewport->camera;
    if (last->unit > 0 && fabsf(last->field.h - field.h) > 2 * last->pixel) {
        centre->x += (view.x - last->field.w / last->unit) / 2;
        centre->y += (view.y - last->field.h / last->unit) / 2;
    }
    /* The cursor counts for less, or a mouse that rests at the edge would let the view run on for ever. */
    pointed = (Spot){pointed.x - view.x * 5 / 6 + 2, pointed.y - view.y * 5 / 6 + 2};
    if (blueprint->mode == MODE_RUN) {
        centre->x = within(centre->x, view.x, -VERGE, fmaxf((float)blueprint->columns, pointed.x));
        centre->y = within(centre->y, view.y, 0, fmaxf((float)blueprint->rows, pointed.y));
    } else {
        float spare = fmaxf(0, CLIMB_VIEW.x + 2 * VERGE - view.x) / 2;
        centre->x = clamp_f(centre->x, CLIMB_VIEW.x / 2 - spare, CLIMB_VIEW.x / 2 + spare);
        centre->y = within(centre->y, view.y, 0, fmaxf(blueprint_length(blueprint), pointed.y));
    }
    viewport->camera = camera_over(canvas, field, *centre, UNIT_SIZES[viewport->zoom]);
}

static Spot spot_at(const Viewport *viewport, Vec at) {
    const Camera *camera = &viewport->camera;
    Vec middle = rect_centre(camera->field);
    return (Spot){viewport->centre.x + (at.x - middle.x) / camera->unit,
                  viewport->centre.y - (at.y - middle.y) / camera->unit};
}

GridSlot viewport_slot_at(const Viewport *viewport, const Blueprint *blueprint, Vec at) {
    const float farthest = 5000; /* Past every level, and within a Fixed. */
    Spot spot = spot_at(viewport, at);
    return blueprint_slot_at(blueprint, (Point){(Fixed)(clamp_f(spot.x, -1, farthest) * UNIT),
                                                (Fixed)(clamp_f(spot.y, -1, farthest) * UNIT)});
}

Rect viewport_box(const Viewport *viewport, const Blueprint *blueprint, CellRange slots) {
    const Camera *camera = &viewport->camera;
    Vec first =
        camera_point(camera, spot_of(blueprint_slot_centre(blueprint, (GridSlot){slots.left, slots.top})));
    float side = blueprint->mode == MODE_RUN ? camera->unit : camera->unit * TOWER_SLOT / UNIT;
    return (Rect){first.x - side / 2, first.y - side / 2, side * (float)(slots.right - slots.left + 1),
                  side * (float)(slots.top - slots.bottom + 1)};
}

void viewport_drag(Viewport *viewport, Vec by) {
    viewport->centre.x -= by.x / viewport->camera.unit;
    viewport->centre.y += by.y / viewport->camera.unit;
}

void viewport_zoom(Viewport *viewport, int steps, Vec about) {
    Spot before = spot_at(viewport, about);
    int zoom = clamp_i32(viewport->zoom + steps, 0, COUNT_OF(UNIT_SIZES) - 1);
    if (zoom == viewport->zoom) return;
    viewport->zoom = zoom;
    viewport->camera.unit = UNIT_SIZES[zoom];
    Spot after = spot_at(viewport, about);
    viewport->centre.x += before.x - after.x;
    viewport->centre.y += before.y - after.y;
}

void viewport_reveal(Viewport *viewport, const Blueprint *blueprint, GridSlot slot) {
    const Camera *camera = &viewport->camera;
    Spot spot = spot_of(blueprint_slot_centre(blueprint, slot));
    Vec reach = {fmaxf(0, camera->field.w / camera->unit / 2 - 2),
                 fmaxf(0, camera->field.h / camera->unit / 2 - 2)};
    viewport->centre.x = clamp_f(viewport->centre.x, spot.x - reach.x, spot.x + reach.x);
    viewport->centre.y = clamp_f(viewport->centre.y, spot.y - reach.y, spot.y + reach.y);
}
