/* What all the racers of one race share: the level and the rules. Immutable, and counted by reference from
 * one thread at a time. */
#pragma once

#include "shared/base/digest.h"
#include "shared/level/origin.h"
#include "shared/world/world.h"

typedef struct {
    Level *level;
    LevelOrigin origin;
    uint32_t generator_version;
    Rules rules;
    uint32_t rules_version;
    uint32_t time_limit; /* In ticks. */
    Digest hash;         /* Of the level's text. Records key on it, with the rules and their version. */
    Buffer packed_level; /* That text, compressed. */
    int references;
} Stage;

/* Takes over `level`. The caller holds the one reference. */
Stage *stage_create(Level *level, const LevelOrigin *origin, Rules rules, uint32_t time_limit);
/* Returns `stage`. */
Stage *stage_retain(Stage *stage);
void stage_release(Stage *stage); /* Accepts NULL. */

void stage_write(Wire *wire, const Stage *stage);
/* NULL if it is damaged, or needs newer rules than this build has. */
Stage *stage_read(Wire *wire, Error *error);
