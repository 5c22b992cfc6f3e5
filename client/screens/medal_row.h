/* Medals for times, wherever a level or a result shows them. */
#pragma once

#include "client/screens/page.h"
#include "shared/pilot/medals.h"

/* MEDAL_NONE is an empty socket. */
void medal_draw(App *app, Medal medal, Vec centre, float size);
/* The three times side by side, with those that `best_tick` has earned lit. Nothing if there are none. */
void medal_times_draw(App *app, Rect box, const MedalTimes *times, uint32_t best_tick);
