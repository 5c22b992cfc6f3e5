/* The focus's place, and a list of the leader and those nearest to the focus. */
#pragma once

#include "client/view/frame.h"

/* Takes its card off the top of `column`. Draws nothing for someone who races alone. */
void standings_card_draw(const Frame *frame, Rect *column, int rows_max);

/* Fills `rows`, best first, and returns how many. `rows_max` is 0, or at least 2. */
int standings_card_rows(const Scene *scene, const SceneRacer *rows[], int rows_max);
