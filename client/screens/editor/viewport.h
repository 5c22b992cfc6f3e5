/* Which part of a blueprint shows, and how large. */
#pragma once

#include "client/editor/blueprint.h"
#include "client/view/level_picture.h"

typedef struct {
    Spot centre;
    int zoom;      /* Each is rasterised anew, so there are few. */
    Camera camera; /* As of the last viewport_fit(). */
} Viewport;

Viewport viewport_start(const Blueprint *blueprint, Rect field);
/* Keeps the level, or else the cursor, in sight, and sets the camera. */
void viewport_fit(Viewport *viewport, const Canvas *canvas, Rect field, const Blueprint *blueprint,
                  GridSlot cursor);

GridSlot viewport_slot_at(const Viewport *viewport, const Blueprint *blueprint, Vec at);
Rect viewport_box(const Viewport *viewport, const Blueprint *blueprint, CellRange slots);
/* Drags the level by so many canvas units. */
void viewport_drag(Viewport *viewport, Vec by);
/* What shows at `about` stays there. */
void viewport_zoom(Viewport *viewport, int steps, Vec about);
/* Scrolls as little as it takes to show the slot, with some of what lies around it. */
void viewport_reveal(Viewport *viewport, const Blueprint *blueprint, GridSlot slot);

/* How far a course reaches to the right, or a tower up, in units. */
float blueprint_length(const Blueprint *blueprint);
