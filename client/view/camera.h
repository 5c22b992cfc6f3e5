/* Which part of the level is shown, and where on the canvas. Every window shows the same amount. */
#pragma once

#include "client/draw/geometry.h"
#include "client/session/scene.h"

/* In units of the level. */
#define CLIMB_VIEW ((Vec){10, 15})
#define RUN_VIEW ((Vec){7 * 16 / 9.0F, 7})
#define RUN_FOOTING 2.4F /* How much shows below a standing runner. */

/* Both are larger for a course that may have two ways, so that each can be seen from the other. */
static inline Vec run_view(const Level *level) {
    float zoom = rules_have_moves(level) ? 1.4F : 1;
    return (Vec){RUN_VIEW.x * zoom, RUN_VIEW.y * zoom};
}

static inline float run_footing(const Level *level) {
    return rules_have_moves(level) ? 4.2F : RUN_FOOTING;
}

typedef struct {
    Rect field;   /* Where the level shows. */
    Rect scenery; /* The field and the sky beside it. What lies outside is blank. */
    float unit;   /* The level's, in canvas units. */
    float pixel;  /* The window's, in canvas units. */
    Spot corner;  /* The level's point at the field's bottom left. */

    float footing, height; /* Run: the floor that it steers by, and its own smoothed height. */
} Camera;

/* What the field has to fit into. */
typedef struct {
    Rect bounds;
    float scale; /* Pixels to a canvas unit. */
    float band;  /* Where the HUD lies above the field and not beside it, the height that it takes; else 0. */
} CameraSpace;

/* `cut` jumps straight to the focus instead of gliding. */
void camera_follow(Camera *camera, const Scene *scene, CameraSpace space, float seconds, bool cut);

Vec camera_point(const Camera *camera, Spot spot);
Rect camera_box(const Camera *camera, Spot centre, float width, float height);
/* The cells that the field shows, which may lie outside the grid. */
CellRange camera_cells(const Camera *camera);
/* The objects that may show in the field. */
Nearby camera_objects(const Camera *camera, const Objects *objects);
/* The middle of a racer's box. */
Spot racer_centre(const Level *level, Spot at);
