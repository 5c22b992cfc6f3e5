/* A race kept as its stage and everyone's inputs, with the results that they must give. */
#pragma once

#include "shared/race/entrant.h"
#include "shared/race/stage.h"
#include "shared/race/standings.h"
#include "shared/world/mail.h"
#include "shared/world/tape.h"

/* The newest. Only a party race needs it; any other is written in format 1. */
enum { REPLAY_FORMAT_VERSION = 2 };
#define REPLAY_ENDING ".hopreplay"

typedef struct {
    Entrant entrant;
    Outcome outcome;
    Tape inputs; /* Exactly those that were applied. */
    int seat;    /* In the mail. */
} ReplayRacer;

/* Starts as {0}. Owns a reference to its stage, its racers, their inputs and the mail. */
typedef struct {
    Stage *stage;
    int64_t started_at; /* Unix time. */
    ReplayRacer *racers;
    int racer_count;
    Mail mail;
} Replay;

/* Adds a racer, with a copy of `inputs`, to a replay that has its stage. There may be RACERS_MAX. */
void replay_add_racer(Replay *replay, const Entrant *entrant, const Outcome *outcome, const Tape *inputs);
/* A replay of one racer alone, and so in first place: a ghost. Not for party rules. */
Replay replay_extract(const Replay *replay, int racer);
/* Leaves it as {0}. */
void replay_free(Replay *replay);
/* The ticks of its longest tape. */
uint32_t replay_ticks(const Replay *replay);

typedef struct {
    char text[64];
} ReplayName;

/* For the encoded replay `file`: from its date, mode and hash, never from what anyone typed. */
ReplayName replay_file_name(Bytes file, int64_t started_at, Mode mode);

/* False, and nothing appended, if replay_decode() could not read it back: it is over FILE_SIZE_MAX, or a
 * field is out of range. */
bool replay_encode(const Replay *replay, Buffer *out);
/* Checks the checksum and every field, but does not simulate. On failure `replay` is {0}. */
bool replay_decode(Replay *replay, Bytes bytes, Error *error);
/* Simulates every racer, and fails on the first result that differs from the recorded one, on mail that the
 * inputs do not give, or when the
 * Effort is excessive. */
bool replay_verify(const Replay *replay, Error *error);
