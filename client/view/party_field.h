/* What party rules add to the field. Under other rules these draw nothing. */
#pragma once

#include "client/view/figures.h"

/* The gates that the focus has yet to reach. They go behind everything solid. */
void party_draw_gates(const Frame *frame);
/* The goo in the focus's World, over the floors. */
void party_draw_puddles(const Frame *frame);
/* What each racer's items are doing to them, and the item that the focus holds. */
void party_draw_auras(const Figures *figures, const Frame *frame);
