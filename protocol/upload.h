/* A level that a room's host brings, with a run that finishes it as proof. From protocol 2. */
#pragma once

#include "protocol/transfer.h"
#include "shared/race/stage.h"
#include "shared/race/standings.h"
#include "shared/world/tape.h"

enum {
    UPLOAD_SIZE_MAX = 64 << 10,      /* Packed, as it travels. */
    UPLOAD_UNPACKED_MAX = 512 << 10, /* Enough for any level and proof within the other limits. */
    UPLOAD_CELLS_MAX = 1 << 17,
    UPLOAD_CROWD_MAX = 128, /* Objects near one height of a tower. */
    UPLOAD_PROOF_TICKS_MAX = TIME_LIMIT_USUAL,
};

/* The DOCUMENT_UPLOAD for `level`, which `proof` must finish under race rules. NULL past a limit. */
Document *upload_pack(const Level *level, const char *name, const Tape *proof, Error *error);
bool upload_check_size(size_t packed_size, Error *error);
/* Reads the untrusted document, runs its proof and charts its level for bots. Takes bounded time, but too
 * long for a tick; safe on any thread. The caller holds the reference. */
Stage *upload_unpack(Bytes packed, Error *error);

/* The server's answer. */
typedef struct {
    uint16_t edition; /* Of the upload. */
    bool accepted;
    char text[CHAT_SIZE]; /* The name that the level goes by, or why it was refused. */
} Verdict;

WireFields verdict_serialize;
