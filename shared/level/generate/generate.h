/* Seeded levels, finishable by construction and the same on every machine. */
#pragma once

#include "shared/level/generate/draft.h"
#include "shared/level/origin.h"

/* Each gives a sealed level that the caller owns. The origin's generator must be one that this build has. */
Level *level_generate_from(const LevelOrigin *origin);
/* From a bare seed, so by the first generator. */
Level *level_generate(Mode mode, Length length, uint64_t seed);
/* For those who measure generator 2. */
Level *level_draft(const LevelOrigin *origin, Draft *draft);
