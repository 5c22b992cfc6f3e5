/* Confetti for a finish or a podium. It keeps no state. */
#pragma once

#include "client/draw/canvas.h"

/* The shower as it is `seconds` after it began to fall into `area`. It is over within six. */
void confetti_draw(Canvas *canvas, Rect area, float seconds);
