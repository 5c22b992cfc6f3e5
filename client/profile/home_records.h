/* A leaderboard with no server: each person's best among the races and time trials saved in a profile.
 * The replays are read a few at a time, and never simulated. */
#pragma once

#include "client/profile/replays.h"
#include "protocol/records.h"

typedef struct {
    Board board;
    PlayerKey own_key;
    ReplayList replays;
    int read;      /* How many of them. */
    Record *bests; /* One for each person, in no order. */
    int best_count;
    Records records; /* Right once home_records_read() has returned true. */
} HomeRecords;

HomeRecords home_records_open(const char *profile, Board board, const PlayerKey *own_key);
void home_records_free(HomeRecords *home); /* Accepts {0}. */
/* Reads one more replay. True when there are none left. */
bool home_records_read(HomeRecords *home);
