/* The keyboard drawn on the screen, which types into the focused field with a pad, or by touch where the
 * system has none. */
#pragma once

#include "client/ui/ui.h"

/* Turns this frame's menu action or tap into a move among the keys, or into typing. A tap elsewhere, or
 * another device, closes it. */
void keypad_take_event(Ui *ui);
void keypad_draw(Ui *ui);
/* Ten columns of five rows. The last row's keys are two columns wide. */
Rect keypad_key_box(const Ui *ui, int row, int column);
