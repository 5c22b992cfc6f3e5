/* Points, rectangles and easing for drawing. On a canvas, x grows to the right and y downward. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define TAU 6.2831853F

typedef struct {
    float x, y;
} Vec;

typedef struct {
    float x, y, w, h;
} Rect;

static inline float clamp_f(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static inline float mix_f(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/* Where `value` lies between `from` (0) and `to` (1), clamped. */
static inline float ramp(float value, float from, float to) {
    return clamp_f((value - from) / (to - from), 0, 1);
}

/* From 0 up to `period`, also for negative values. */
static inline float wrap_f(float value, float period) {
    return value - period * floorf(value / period);
}

/* Each takes 0 to 0 and 1 to 1. This one starts fast and slows down. */
static inline float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/* Overshoots a little, then settles. */
static inline float ease_pop(float t) {
    return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F);
}

static inline Rect rect_around(Vec centre, float w, float h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Vec rect_centre(Rect rect) {
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline float rect_right(Rect rect) {
    return rect.x + rect.w;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.h;
}

/* Negative margins grow it. */
static inline Rect rect_inset(Rect rect, float dx, float dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w - 2 * dx, rect.h - 2 * dy};
}

static inline Rect rect_moved(Rect rect, float dx, float dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline bool rect_contains(Rect rect, Vec point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) && b.y < rect_bottom(a);
}
