/* What all the racers of one race share: the level and the rules. Immutable, and counted by reference from
 * one thread at a time. */
#pragma once

#include "shared/base/digest.h"
#include "shared/level/origin.h"
#include "shared/pilot/pilot.h"

typedef struct Stage Stage;

struct Stage {
    Level *level;
    LevelOrigin origin;
    Rules rules;
    uint32_t rules_version; /* That of the level's format. */
    uint32_t time_limit;    /* In ticks. */
    Digest hash;            /* Of the level's content. Records key on it, with the rules and their version. */
    Buffer packed_level;    /* That text, compressed. */
    Charts *charts;         /* NULL until stage_charts(). */
    Stage *lender;          /* The stage that owns the level and its text, if not this one. */
    bool uploaded;          /* To this server, so its name is a player's text. It is not stored. */
    int references;
};

/* Takes over `level`. The caller holds the one reference. */
Stage *stage_create(Level *level, const LevelOrigin *origin, Rules rules, uint32_t time_limit);
/* The same level under other rules, without copying it. The caller holds the one reference. */
Stage *stage_with_rules(Stage *stage, Rules rules);
/* Returns `stage`. */
Stage *stage_retain(Stage *stage);
void stage_release(Stage *stage); /* Accepts NULL. */

/* The level's charts for bots, made by the first call. Whoever loads a level for a hub makes that call, so
 * that the tick never does. */
const Charts *stage_charts(Stage *stage);

void stage_write(Wire *wire, const Stage *stage);
/* NULL if it is damaged, or needs newer rules than this build has. */
Stage *stage_read(Wire *wire, Error *error);
