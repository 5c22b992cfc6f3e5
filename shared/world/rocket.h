/* The rocket: it finds a safe floor further on, in any level, and carries the racer straight there. */
#pragma once

#include "shared/world/world.h"

/* False, and nothing changed, if there is no such floor far enough ahead. */
bool rocket_launch(World *world, const Level *level);
/* One tick of the flight. The last sets the racer down, as after a death. */
void rocket_fly(World *world, const Level *level);
/* Goals are numbered below this. */
int32_t rocket_goal_count(const Level *level);
