/* Reads leaderboards, ghosts and the latest races. Bots are on no leaderboard. */
#pragma once

#include "server/store/races.h"

/* One person's best on a board, and where its inputs are. */
typedef struct {
    Record record;     /* With the name used in that race. Its rank is 0 if there is no such best. */
    ReplayName replay; /* Empty once it has been removed. */
    int seat;
} Best;

/* A leaderboard, as people know it. */
typedef struct {
    Board key;
    char mode[16];
    LevelTitle title;
} NamedBoard;

typedef struct {
    int64_t started_at;
    NamedBoard board;
    ReplayName replay;
    int racers;
    uint32_t finish_tick; /* The winner's, or 0. */
    char winner[NAME_SIZE];
    bool winner_is_bot;
} RaceSummary;

/* Each of these fills at most `*count` entries and sets `*count` to how many it filled. */
bool database_read_leaders(Database *database, const Board *board, Best leaders[], int *count, Error *error);
/* Those on which a person finished most lately. */
bool database_read_boards(Database *database, NamedBoard boards[], int *count, Error *error);
/* The latest that have a replay, without those of private rooms. */
bool database_read_races(Database *database, RaceSummary races[], int *count, Error *error);

bool database_read_best(Database *database, const Board *board, const PlayerKey *key, Best *best,
                        Error *error);
/* Appends a replay of that best alone. Appends nothing if there is no best, or its replay has been removed.
 */
bool database_read_ghost(Database *database, const Best *best, Buffer *ghost, Error *error);
