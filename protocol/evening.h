/* What turns a room's races into an evening: playlists, votes, teams, time attack and the tally. All of it
 * came with protocol 2. */
#pragma once

#include "shared/level/origin.h"
#include "shared/race/entrant.h"
#include "shared/race/standings.h"

enum { PLAYLIST_MAX = 8, BALLOT_SIZE = 3, ATTACK_MINUTES_MAX = 10, RUN_PIECE_TICKS = 768 };

/* Where a room's next level comes from. */
typedef enum { PICK_SETTINGS, PICK_PLAYLIST, PICK_VOTE, PICK_COUNT } LevelPick;

typedef struct {
    int count;
    LevelOrigin levels[PLAYLIST_MAX];
} Playlist;

/* The part of a room's settings that protocol 1 lacks. {0} is what that protocol plays. */
typedef struct {
    LevelPick pick;
    Playlist playlist;  /* Kept under any pick. */
    bool one_mode;      /* A cup's generated levels do not alternate between the modes. */
    int teams;          /* 0, or from 2 to TEAMS_MAX. */
    int attack_minutes; /* 0 for ordinary races. */
} Programme;

bool programme_equal(const Programme *a, const Programme *b);

/* What a room is about to race, or is racing. */
typedef struct {
    bool held;         /* Nothing starts until the host says so. */
    bool can_repeat;   /* There is a last level to race again... */
    bool repeats;      /* ...and `level` is that one. */
    bool voting;       /* `ballot` counts, and `level` does not. */
    int race, races;   /* "Race 2 of 4", of the cup or else the playlist; both 0 outside either. */
    LevelOrigin level; /* A random one has no seed yet. */
    LevelOrigin ballot[BALLOT_SIZE];
    uint32_t attack_ticks; /* The length of the running time attack, or 0. */
} Agenda;

/* A member's say in the next level. */
typedef struct {
    uint8_t vote; /* From 1; 0 for none. */
    bool again;
} Wish;

/* Part of a finished run in a time attack. Tick 1 begins a run; no inputs mean that no more will come. */
typedef struct {
    uint32_t first_tick, count;
    uint8_t packed[RUN_PIECE_TICKS];
} RunPiece;

typedef struct {
    Entrant entrant;
    uint32_t place, points, wins, races;
} TallyEntry;

typedef struct {
    uint32_t points;
    uint32_t gained; /* In the latest race. */
} TeamScore;

/* Every race since the room opened, or since its host began the count anew. */
typedef struct {
    uint32_t races;
    int count;
    TallyEntry entries[RACERS_MAX]; /* Best first. */
    int team_count;
    TeamScore teams[TEAMS_MAX];
} Tally;

/* Each takes its own struct. */
WireFields programme_serialize, agenda_serialize, run_piece_serialize, tally_serialize;
