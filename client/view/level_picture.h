/* A level at rest, with nobody in it: for thumbnails and the editor. */
#pragma once

#include "client/draw/canvas.h"
#include "client/view/camera.h"

/* What is drawn, which need not be a sealed Level. All of it is borrowed. */
typedef struct {
    Mode mode;
    Theme theme;
    Course course;
    const Object *objects[OBJECT_KINDS];
    const int *object_counts;
    Point castle;
} Scenery;

/* Shows `area` at about `unit`, with `centre` in its middle. */
Camera camera_over(const Canvas *canvas, Rect area, Spot centre, float unit);
/* The sky and the pieces, within the camera's field. */
void scenery_draw(Canvas *canvas, const Scenery *scenery, const Camera *camera);
/* One piece alone. `box` is one unit square, about the piece's centre. */
void cell_picture_draw(Canvas *canvas, Theme theme, Cell cell, Rect box);
void object_picture_draw(Canvas *canvas, Theme theme, ObjectKind kind, const Object *object, Rect box);

/* Fills `box` with a stretch of the level. */
void level_thumbnail_draw(Canvas *canvas, const Level *level, Rect box);
