/* The HUD of one pane of a split screen: less than a whole screen's, so that its text need not be smaller. */
#pragma once

#include "client/view/frame.h"

enum { PANE_HUD_HEIGHT = 50 };

void pane_hud_draw(const Frame *frame);
