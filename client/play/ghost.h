/* An earlier run on the same stage, to race against. */
#pragma once

#include "client/session/playback.h"
#include "shared/language/language.h"

#define OWN_BEST_NAME _("Your best")

/* Starts as {0}, which is no ghost. It must not be moved once it has a run. */
typedef struct {
    Replay replay;
    Playback *playback;
} Ghost;

/* Takes over `run`, and keeps it under `name` if it finishes `stage` sooner than the run that it has. */
void ghost_offer(Ghost *ghost, Replay run, const Stage *stage, const char *name);
void ghost_clear(Ghost *ghost);
/* 0 if there is no ghost. */
uint32_t ghost_finish_tick(const Ghost *ghost);
void ghost_add_to_scene(Ghost *ghost, Scene *scene);
