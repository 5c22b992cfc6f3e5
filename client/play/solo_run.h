/* One player on one stage with no server: the clock, the World, and the inputs that it took. */
#pragma once

#include "client/session/actor.h"
#include "client/session/session.h"

typedef struct {
    Stage *stage;
    Entrant entrant;
    Actor actor;
    Tape inputs;
    Trail trail;
    int64_t elapsed_us; /* Since GO; negative in the countdown. */
} SoloRun;

/* Its context is an Intent. */
Steer steer_by_intent;

/* Takes over the caller's reference to `stage`. */
SoloRun solo_run_start(Stage *stage, const Entrant *entrant, int countdown_ticks);
void solo_run_free(SoloRun *run); /* Accepts {0}. */

/* A long frame counts as 100 ms, so that a hitch kills nobody. */
static inline uint64_t solo_frame_us(uint64_t frame_us) {
    return frame_us < 100000 ? frame_us : 100000;
}

/* Steps once for each tick that falls due. */
void solo_run_advance(SoloRun *run, uint64_t frame_us, Steer *steer, void *context);
/* Finished, dead for good, or out of time. */
bool solo_run_is_over(const SoloRun *run);
/* The scene borrows from `run`. Add any ghosts, then call scene_rank(). */
void solo_run_scene(SoloRun *run, Scene *scene);
/* The caller frees it. */
Replay solo_run_replay(const SoloRun *run, int64_t started_at);
