/* What must hold for any level or World that a reader accepts. */
#pragma once

#include "shared/world/world.h"

/* It survives being written and read, and can be played. */
void require_sound_level(const Level *level);
void require_world_round_trip(World world, const Level *level);
/* Steps for a few seconds with the inputs that `seed` picks. */
World play_at_random(World world, const Level *level, uint64_t seed);
