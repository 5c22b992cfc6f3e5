/* Divides the screen among those who share it. Every pane shows as much of the level as a whole window does.
 */
#pragma once

#include "client/draw/canvas.h"
#include "shared/level/level.h"
#include "shared/race/entrant.h"

typedef struct {
    Rect bounds;
    int count, columns, rows;
} Panes;

/* Picks the grid that shows a level of `mode` largest in `bounds`, and draws what lies between its panes. */
Panes panes_begin(Canvas *canvas, Rect bounds, Mode mode, int count);
/* Puts `owner`'s name over a pane, and enters it. Then call canvas_leave_pane(). */
void pane_enter(Canvas *canvas, const Panes *panes, int index, const Entrant *owner);
