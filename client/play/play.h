/* Whatever is being played: intents in, scenes out. It needs no SDL, and reaches the outside only through the
 * platform's headers.
 *
 * A screen starts an activity by setting its field, and ends it by freeing it and clearing the field. A
 * replay may be watched while another activity goes on. */
#pragma once

#include "client/controls/intent.h"
#include "client/play/arcade.h"
#include "client/play/trial.h"
#include "client/play/viewer.h"
#include "client/play/visit.h"

/* Starts as {.locals = ...}. */
typedef struct {
    Locals locals;
    Visit *visit;
    Trial *trial; /* This and the arcade are the first player's. */
    Arcade *arcade;
    Viewer *viewer;
    bool ghosts; /* Whether scenes show them. */
    uint64_t now_us;
    Error warning; /* What failed in the last update without ending anything, or empty. */
} Play;

/* Receives, steps and sends, then makes each activity's scene. There is an intent for each local player. */
void play_update(Play *play, uint64_t now_us, Intent intents[]);
/* Pauses what can be paused: a race on a server cannot. */
void play_pause(Play *play);
