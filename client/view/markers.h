/* Says who is who in the field: names over racers, and arrows at its edge toward those beyond it. */
#pragma once

#include "client/view/figures.h"

void markers_draw(const Figures *figures, const Frame *frame);
