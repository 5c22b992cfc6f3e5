/* Turns what happens in a race into dust, sparks, words and a shake of the camera. */
#pragma once

#include "client/view/particles.h"

/* Starts as {0}. */
typedef struct {
    Particles particles;
    float shake; /* From 1 down to 0. */
    float rush;  /* Eases between 0 and 1 as the focus's rush comes and goes. */
    int perfect_streak;
} Effects;

void effects_update(Effects *effects, const Frame *frame);
/* Streaks that rush past behind the level. */
void effects_draw_speed_lines(const Effects *effects, const Frame *frame);
/* How far the camera is knocked upward, in units of the level. */
float effects_shake(const Effects *effects);
