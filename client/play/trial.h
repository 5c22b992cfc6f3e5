/* A time trial: runs on one stage, each against the ghost of the best so far, and each kept as a replay. */
#pragma once

#include "client/play/ghost.h"
#include "client/play/lessons.h"
#include "client/play/locals.h"
#include "client/play/solo_run.h"
#include "shared/pilot/medals.h"

typedef struct {
    const Locals *locals;
    SoloRun run;
    Ghost best; /* From before this run. */
    MedalTimes medals;
    Coach coach;
    bool practice; /* It is never paused, and nothing is kept of it. */
    bool paused;
    uint64_t over_us; /* How long ago the run ended. */
    Path replay_path; /* Empty until the run is saved. */
    Scene scene;      /* As of the last play_update(). */
} Trial;

/* Borrows `locals`, and takes over the caller's reference to `stage`. */
Trial *trial_create(const Locals *locals, Stage *stage);
/* The same, at once and alone: no countdown, ghost or medals. */
Trial *trial_create_practice(const Locals *locals, Stage *stage);
void trial_destroy(Trial *trial);

void trial_restart(Trial *trial);
/* Goes on to another stage, and takes over the caller's reference to it. */
void trial_change_stage(Trial *trial, Stage *stage);
/* Unless the run is over. */
void trial_pause(Trial *trial);
/* Plays a frame. Sets `warning` if a run that ends in it cannot be kept. */
void trial_advance(Trial *trial, uint64_t frame_us, Steer *steer, void *context, Error *warning);
bool trial_is_new_best(const Trial *trial);
