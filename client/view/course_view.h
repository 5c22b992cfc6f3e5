/* Draws the visible cells of a course, as the focus's World has them. */
#pragma once

#include "client/view/frame.h"

void course_draw(const Frame *frame);
