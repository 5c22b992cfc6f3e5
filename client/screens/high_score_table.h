/* The arcade game's five best scores, as two screens show them. */
#pragma once

#include "client/screens/app.h"

enum { HIGH_SCORE_TABLE_HEIGHT = HIGH_SCORE_COUNT * 50 - 6 };

/* Cuts it off the top of `space`. `new_row` is marked, unless it is NOT_A_HIGH_SCORE. */
void high_score_table_draw(App *app, Rect *space, int new_row);
