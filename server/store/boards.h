/* Reads leaderboards, ghosts and the latest races. Bots are on no leaderboard. */
#pragma once

#include "server/store/races.h"

/* One person's best on a board. */
typedef struct {
    uint32_t rank; /* From 1; 0 if there is no such best. */
    PlayerKey key;
    char name[NAME_SIZE]; /* As it was in that race. */
    uint32_t finish_tick, score;
    int64_t started_at;
    ReplayName replay; /* Empty once it has been removed. */
    int seat;
} Best;

/* A leaderboard, as people know it. */
typedef struct {
    BoardKey key;
    char mode[16];
    LevelTitle title;
} Board;

typedef struct {
    Board board;
    int64_t started_at;
    ReplayName replay;
    int racers;
    char winner[NAME_SIZE];
    bool winner_is_bot;
    uint32_t finish_tick; /* The winner's, or 0. */
} RaceSummary;

/* Each of these fills at most `*count` entries and sets `*count` to how many it filled. */
bool database_read_leaders(Database *database, const BoardKey *board, Best leaders[], int *count,
                           Error *error);
/* Those on which a person finished most lately. */
bool database_read_boards(Database *database, Board boards[], int *count, Error *error);
/* The latest that have a replay, without those of private rooms. */
bool database_read_races(Database *database, RaceSummary races[], int *count, Error *error);

bool database_read_best(Database *database, const BoardKey *board, const PlayerKey *key, Best *best,
                        Error *error);
/* Appends a replay of that best alone. Appends nothing if there is no best, or its replay has been removed.
 */
bool database_read_ghost(Database *database, const Best *best, Buffer *ghost, Error *error);
