/* Fingers, and the scrolling of a page that is taller than a handheld's screen. The page moves as a whole: a
 * screen lays itself out `focus.scroll` higher, and may reach as far down as it needs. */
#pragma once

#include "client/ui/ui.h"

/* A finger clicks when it lifts, unless it has dragged. */
void scroll_take_finger(Ui *ui, const SDL_TouchFingerEvent *event);
/* Says that the page reaches at least to the foot of `box`. */
void scroll_include(Ui *ui, Rect box);
/* Follows the finger, the wheel or the focus, and draws a bar if there is more to see. */
void scroll_end_frame(Ui *ui);
