/* Finds a way through a level. Takes bounded time and memory, but too long for a server's tick. */
#pragma once

#include "shared/world/tape.h"
#include "shared/world/world.h"

/* Appends to the empty `route` inputs whose last finishes `level` under race rules without a death. */
bool solve_level(const Level *level, Tape *route, Error *error);
/* The same by the safe way: with no dive, stomp, launch, dash or wall jump. */
bool solve_level_plainly(const Level *level, Tape *route, Error *error);
