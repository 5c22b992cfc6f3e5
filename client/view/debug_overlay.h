/* Shows the simulation under the art: collision boxes, and what the focus's step is testing. */
#pragma once

#include "client/view/frame.h"

void debug_overlay_draw(const Frame *frame);
