/* Analogue readings as an Input's `accel`. Pure, and never stronger than a key. */
#pragma once

#include <stdint.h>

int steering_from_stick(int16_t x);

/* `gravity` is an accelerometer's reading in m/s^2, with x to the player's right. */
int steering_from_tilt(const float gravity[3]);
