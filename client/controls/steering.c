#include "client/controls/steering.h"

#include <math.h>

#include "shared/world/input.h"

/* Worn sticks rest off centre, and reach less far when pushed a little up or down as well. */
static const float STICK_REST = 0.18F, STICK_FULL = 0.85F;
static const float DEGREES_PER_RADIAN = 57.29578F;
/* The sines of 3 and 25 degrees. */
static const float TILT_REST = 0.052F, TILT_FULL = 0.423F;
/* Below this, in m/s^2, the device is falling or the sensor has yet to report. */
static const float GRAVITY_MIN = 2;

static int ramp(float value, float rest, float full) {
    float share = fminf(fmaxf((fabsf(value) - rest) / (full - rest), 0), 1);
    return (int)lroundf(copysignf(share * ACCEL_MAX, value));
}

int steering_from_stick(int16_t x) {
    return ramp((float)x / INT16_MAX, STICK_REST, STICK_FULL);
}

float lean_from_gravity(const float gravity[3]) {
    float length = hypotf(gravity[0], hypotf(gravity[1], gravity[2]));
    if (!isfinite(length) || length < GRAVITY_MIN) return NAN;
    /* The reading points up, so dipping the right side makes x negative. */
    return asinf(-gravity[0] / length) * DEGREES_PER_RADIAN;
}

int steering_from_lean(float degrees) {
    return isnan(degrees) ? 0 : ramp(sinf(degrees / DEGREES_PER_RADIAN), TILT_REST, TILT_FULL);
}
