/* The keyboard drawn on the screen, which types into the focused field with a pad. */
#pragma once

#include "client/ui/ui.h"

/* Turns this frame's menu action into a move among the keys, or into typing. Anything else closes it. */
void keypad_take_event(Ui *ui);
void keypad_draw(Ui *ui);
