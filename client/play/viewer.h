/* A replay being watched: where in it, how fast, and whom the camera follows. */
#pragma once

#include "client/session/playback.h"

/* A speed doubles the usual one so many times. */
enum { VIEWER_SLOWEST = -2, VIEWER_FASTEST = 2 };

typedef struct {
    Replay replay;
    Playback *playback;
    double tick, last_tick;
    int racer, speed;
    bool paused;
    Scene scene; /* As of the last viewer_advance(). */
} Viewer;

/* Follows `watcher` if they took part, else the winner. NULL if the file is no sound replay. */
Viewer *viewer_create(const char *path, const PlayerKey *watcher, Error *error);
/* A file holds none, so these are a room's colours and teams for its racers, in the replay's order. */
void viewer_take_colors(Viewer *viewer, const Entrant racers[], int count);
void viewer_destroy(Viewer *viewer);

/* Plays a frame, and pauses at the end. */
void viewer_advance(Viewer *viewer, uint64_t frame_us);
/* Playing on from the end starts again. */
void viewer_toggle_pause(Viewer *viewer);
