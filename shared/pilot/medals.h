/* The times to beat on a level, under race rules. Bots set them, so each has been done with a person's
 * reactions, and they are the same on every machine. */
#pragma once

#include "shared/level/level.h"

typedef enum { MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_NONE } Medal;

typedef struct {
    uint32_t ticks[MEDAL_NONE]; /* The latest finish that earns each; all 0 if the level has no medals. */
} MedalTimes;

/* Takes some milliseconds. A level that is huge, or that bots do not finish, has no medals. */
MedalTimes medal_times(const Level *level);
/* `finish_tick` is 0 for no finish. */
Medal medal_for(const MedalTimes *times, uint32_t finish_tick);
