/* Plays a replay, for the viewer or as a ghost, and seeks in it at once. */
#pragma once

#include "client/session/scene.h"
#include "shared/race/replay.h"

typedef struct Playback Playback;

/* Borrows `replay` until destroyed. */
Playback *playback_create(const Replay *replay);
void playback_destroy(Playback *playback); /* Accepts NULL. */

/* The race at `tick`, forward or back, following racer number `focus`. Then call scene_rank(). */
void playback_scene(Playback *playback, double tick, int focus, Scene *scene);
/* Adds its first racer as a ghost at the scene's tick, if there is room. Then call scene_rank(). */
void playback_add_ghost(Playback *playback, Scene *scene);
