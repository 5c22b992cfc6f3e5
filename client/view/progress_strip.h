/* The whole way from start to finish as one line, with everyone on it. */
#pragma once

#include "client/view/frame.h"

/* The line is level or upright. */
void progress_strip_draw(const Frame *frame, Vec start, Vec finish);
