/* The device's own accelerometer. Its readings come as SDL_SENSORUPDATE events: in m/s^2, pointing away from
 * the ground, with x to the player's right however the screen is turned. */
#pragma once

#include <stdbool.h>

typedef struct Tilt Tilt;

/* NULL if there is none. */
Tilt *tilt_open(void);
void tilt_close(Tilt *tilt); /* Accepts NULL. Call it before SDL_Quit(). */
/* Every frame. A phone asks the player's leave at the next tap after it is first wanted. */
void tilt_set_wanted(Tilt *tilt, bool wanted);
