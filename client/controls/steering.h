/* Analogue readings as an Input's `accel`. Pure, and never stronger than a key. */
#pragma once

#include <stdint.h>

int steering_from_stick(int16_t x);

/* How far the right side dips, in degrees. `gravity` is an accelerometer's reading in m/s^2, with x to the
 * player's right. NAN if it tells nothing. */
float lean_from_gravity(const float gravity[3]);
int steering_from_lean(float degrees);
