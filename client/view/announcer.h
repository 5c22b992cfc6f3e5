/* The big words in the middle of the field: the countdown, a fall and the finish. */
#pragma once

#include "client/view/figures.h"

void announcer_draw(const Frame *frame, const Figure *focus);
