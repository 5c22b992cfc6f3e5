/* Seeded levels, finishable by construction and the same on every machine. */
#pragma once

#include "shared/level/level.h"
#include "shared/level/origin.h"

/* A sealed level that the caller owns. */
Level *level_generate(Mode mode, Length length, uint64_t seed);
