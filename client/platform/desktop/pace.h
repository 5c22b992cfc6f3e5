/* The pace of the desktop's loop. */
#pragma once

#include "client/platform/window.h"

/* Sleeps until the next frame is due. Vsync alone will not do: it does not hold back a hidden window, and the
 * software renderer only claims to have it. */
void pace_wait_for_frame(Window *window);
