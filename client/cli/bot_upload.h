/* `bot --upload`: the first bot in each room brings a level before every race. */
#pragma once

#include "client/session/session.h"

/* Starts as {0}. */
typedef struct {
    Level *level;
    LevelOrigin origin;
    Tape proof;
} BotLevel;

/* The proof is a copy of `inputs`, or with NULL the solver's route. Free `level` either way. */
bool bot_level_load(BotLevel *level, const char *path, const Tape *inputs, Error *error);
void bot_level_free(BotLevel *level);

/* Starts as {.level = ...}, which may be NULL. */
typedef struct {
    const BotLevel *level;
    uint16_t offered_for; /* A race number. */
    bool ever_accepted;
} BotUpload;

/* Offers the level if that is due. True while the bot must not ready up. */
bool bot_upload_advance(BotUpload *upload, Session *session);
/* Why the first offer was refused, or NULL. After later refusals, the room still has the level. */
const char *bot_upload_problem(const BotUpload *upload, const Session *session);
