/* A finished race as the store keeps it. It shares nothing with the game, so it can cross to another thread.
 */
#pragma once

#include "protocol/records.h"
#include "shared/race/replay.h"

typedef struct {
    Entrant entrant;
    Outcome outcome;
} RaceResult;

typedef struct {
    Board board;
    Mode mode;
    LevelTitle title;
    int64_t started_at;
    bool private_room;
    bool uploaded; /* Its title is a player's, and so renames no leaderboard. */
    Buffer replay;
    int result_count;
    RaceResult results[];
} RaceRecord;

/* `file` is the encoded `replay`. The caller owns the result. */
RaceRecord *race_record_create(const Replay *replay, Bytes file, bool private_room);
void race_record_destroy(RaceRecord *record);
/* The memory that it takes. */
size_t race_record_size(const RaceRecord *record);
