/* Races between pilots, kept as replays. */
#pragma once

#include "shared/race/replay.h"

/* The caller frees it. */
Replay sample_race(Mode mode, Length length, uint64_t seed, int racers);
