/* A finished race as the store keeps it. It shares nothing with the game, so it can cross to another thread.
 */
#pragma once

#include "shared/replay/replay.h"

/* What tells one leaderboard from another. */
typedef struct {
    Digest level;
    Rules rules;
    uint32_t rules_version;
} BoardKey;

typedef struct {
    Entrant entrant;
    Outcome outcome;
} RaceResult;

typedef struct {
    BoardKey board;
    Mode mode;
    LevelTitle title;
    int64_t started_at;
    bool private_room;
    Buffer replay;
    int result_count;
    RaceResult results[];
} RaceRecord;

BoardKey board_key_of(const Stage *stage);
/* The caller owns the result. */
RaceRecord *race_record_create(const Replay *replay, bool private_room);
void race_record_destroy(RaceRecord *record);
/* The memory that it takes. */
size_t race_record_size(const RaceRecord *record);
