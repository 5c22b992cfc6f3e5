/* What the player carries from race to race on a server: ghosts to race against, and replays to keep. */
#pragma once

#include "client/play/ghost.h"
#include "client/play/race_story.h"
#include "client/session/session.h"
#include "shared/os/file.h"

/* Starts as {0}. */
typedef struct {
    Ghost own_best, record;
    Path replay_path; /* Of the last race; empty until it is saved. */
    RaceStory story;  /* Likewise, until its replay has come. */
} RaceLog;

/* Acts on the session's `news`. False, with a warning, if a replay could not be kept. */
bool race_log_update(RaceLog *log, Session *session, unsigned news, const char *profile, Error *warning);
void race_log_free(RaceLog *log);
void race_log_add_ghosts(RaceLog *log, Scene *scene);
