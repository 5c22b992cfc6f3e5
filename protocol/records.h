/* Leaderboards, and the ghosts of their races. */
#pragma once

#include "shared/race/entrant.h"
#include "shared/race/stage.h"

enum { RECORDS_MAX = 20 };

/* What times must share to be compared. */
typedef struct {
    Digest level;
    Rules rules;
    uint32_t rules_version;
} Board;

Board board_of(const Stage *stage);
bool board_equal(const Board *a, const Board *b);
void board_serialize(Wire *wire, Board *board);

/* A player's best on a board. */
typedef struct {
    Entrant entrant;
    uint32_t rank; /* From 1. */
    uint32_t finish_tick, score, deaths;
    int64_t set_at; /* Unix time. */
} Record;

typedef struct {
    Board board;
    int count;
    Record best[RECORDS_MAX];
    bool has_own;
    Record own;  /* The asker's, whether or not it is among the best. */
    bool failed; /* The server could not read the board, which is then empty. */
} Records;

/* Each takes its own struct. */
WireFields records_serialize;
