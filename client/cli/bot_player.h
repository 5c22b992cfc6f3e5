/* One network bot: readies up, races by a pilot or from a tape, and knows when it is done. */
#pragma once

#include "client/cli/bot_upload.h"
#include "client/session/session.h"
#include "shared/pilot/pilot.h"

typedef struct {
    Session *session;   /* Borrowed. */
    const Tape *inputs; /* Borrowed; NULL to steer by a pilot. */
    Skill skill;
    int races_wanted; /* 0 for no end. */
    int races_run;
    BotUpload upload;
    Pilot *pilot;
    Stage *stage; /* Which the pilot borrows. */
    bool awaits_saving;
    unsigned news;           /* From the last advance. */
    SessionState told_state; /* For the caller's use. */
} BotPlayer;

/* Returns its result once for each race, when that is final; otherwise NULL. */
const Result *bot_player_advance(BotPlayer *bot, uint64_t now_us);
bool bot_player_is_done(const BotPlayer *bot);
void bot_player_free(BotPlayer *bot);
