/* Progress on a course whose way winds so much that the straight line to the finish says nothing. */
#pragma once

#include "shared/level/level.h"

/* Sets the level's `steps_left` and `distance` if the course winds; otherwise leaves them alone. */
void winding_survey(Level *level);
