/* What every part of the race view needs to draw one frame. All of it is borrowed. */
#pragma once

#include "client/view/camera.h"
#include "client/view/race_view.h"
#include "client/view/themes.h"

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Level *level;
    const SceneRacer *focus;
    const Camera *camera;
    RaceViewOptions options;
    float seconds; /* Since the last frame. */
    float age;     /* Seconds since the view began, for whatever loops. */
} Frame;

static inline bool frame_is_climb(const Frame *frame) {
    return frame->level->mode == MODE_CLIMB;
}

/* What is drawn over the level shrinks with a small field. */
static inline float frame_zoom(const Frame *frame) {
    Rect field = frame->camera->field;
    bool may_be_small = canvas_is_pane(frame->canvas) || canvas_is_narrow(frame->canvas);
    return may_be_small ? clamp_f(fminf(field.w, field.h) / 460, 0.45F, 1) : 1;
}

static inline float frame_text_size(const Frame *frame, float size) {
    return fmaxf(size * frame_zoom(frame), 14);
}

/* A pane's field in which names, arrows and sentences would hide the race. */
static inline bool frame_is_tiny(const Frame *frame) {
    return canvas_is_pane(frame->canvas) && (frame->camera->field.w < 280 || frame->camera->field.h < 265);
}

static inline const char *frame_themed(const Frame *frame, const char *sprite) {
    return themed(frame->canvas, frame->level->labels.theme, sprite);
}

/* Negative in the countdown. */
static inline float frame_race_seconds(const Frame *frame) {
    return (float)(frame->scene->clock / TICKS_PER_SECOND);
}

/* The frame that a level's looping animations have reached. */
static inline int frame_beat(const Frame *frame) {
    enum { BEAT_TICKS = 12 };
    return (int)(frame->scene->tick / BEAT_TICKS);
}

/* A coin turns away and back again. */
static inline int frame_coin_picture(const Frame *frame) {
    int beat = frame_beat(frame) % 4;
    return beat == 3 ? 1 : beat;
}
