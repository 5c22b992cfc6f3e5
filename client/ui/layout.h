/* Laying out by cutting pieces off a rectangle. Each cut takes a gap after its piece too. */
#pragma once

#include "client/draw/geometry.h"

enum { GAP = 12, ROW_HEIGHT = 48, BUTTON_HEIGHT = 56, CARD_MARGIN = 20 };
/* The least side of anything that a finger must hit. */
enum { TARGET_MIN = 56 };

static inline Rect cut_top(Rect *space, float height, float gap) {
    Rect piece = {space->x, space->y, space->w, height};
    space->y += height + gap;
    space->h -= height + gap;
    return piece;
}

static inline Rect cut_bottom(Rect *space, float height, float gap) {
    Rect piece = {space->x, rect_bottom(*space) - height, space->w, height};
    space->h -= height + gap;
    return piece;
}

static inline Rect cut_left(Rect *space, float width, float gap) {
    Rect piece = {space->x, space->y, width, space->h};
    space->x += width + gap;
    space->w -= width + gap;
    return piece;
}

static inline Rect cut_right(Rect *space, float width, float gap) {
    Rect piece = {rect_right(*space) - width, space->y, width, space->h};
    space->w -= width + gap;
    return piece;
}

/* One of `count` equal columns. */
static inline Rect column_of(Rect space, int index, int count) {
    float width = (space.w - GAP * (count - 1)) / count;
    return (Rect){space.x + index * (width + GAP), space.y, width, space.h};
}
