/* Keeps a pile-up of sounds from clipping. */
#pragma once

#include <math.h>

/* Leaves ordinary levels as they are, and bends louder ones towards full scale. */
static inline float limit_sample(float sample) {
    const float knee = 0.7F, room = 1 - knee;
    float excess = fabsf(sample) - knee;
    return excess > 0 ? copysignf(knee + room * excess / (excess + room), sample) : sample;
}
