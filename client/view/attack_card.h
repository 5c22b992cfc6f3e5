/* In a time attack, what stands in place of the standings: the time left, and the best runs. */
#pragma once

#include "client/view/frame.h"

/* Takes its place off the top of `column`. */
void attack_card_draw(const Frame *frame, Rect *column, int rows_max);
/* Equals share one. 0 without a run. */
int attack_own_place(const AttackBoard *board);
