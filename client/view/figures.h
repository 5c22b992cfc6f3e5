/* The racers as they are drawn: posed, squashed and stretched, and translucent unless they are the focus. */
#pragma once

#include "client/view/frame.h"

/* What a racer's animation remembers from frame to frame. */
typedef struct {
    bool seen;
    Pose pose;
    float pose_age;
    float wobble; /* How hard the pose began: negative squashes first, positive stretches. */
    float lean;   /* In degrees. */
    Spot centre;
    Vec heading; /* Its last move, y upward. */
} Figure;

/* Starts as {0}. Numbered like the scene's racers. */
typedef struct {
    Figure of[SCENE_RACERS_MAX];
} Figures;

void figures_update(Figures *figures, const Frame *frame);
/* Those who have finished stand in front of the level's objects, so they are drawn apart from the rest. */
void figures_draw(const Figures *figures, const Frame *frame, bool finished);

/* The square that the character fills, on the canvas. */
Rect figure_box(const Figure *figure, const Frame *frame);
/* The side of that square, in units of the level. */
float figure_size(const Frame *frame);
