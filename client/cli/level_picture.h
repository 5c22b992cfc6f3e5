/* Draws a level as a diagram in SVG. */
#pragma once

#include "shared/level/level.h"
#include "shared/world/tape.h"

/* Appends the picture, with the path that `route` takes under race rules. `route` may be empty. */
void level_picture_write(const Level *level, const Tape *route, Buffer *out);
