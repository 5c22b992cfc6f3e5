#include "client/play/viewer.h"

#include <math.h>

#include "client/play/solo_run.h"
#include "client/profile/replays.h"
#include "shared/base/memory.h"

enum { TAIL_TICKS = 2 * TICKS_PER_SECOND };

static int racer_of_interest(const Replay *replay, const PlayerKey *watcher) {
    int winner = 0;
    for (int i = 0; i < replay->racer_count; i++) {
        if (player_key_equal(&replay->racers[i].entrant.key, watcher)) return i;
        if (replay->racers[i].outcome.place == 1) winner = i;
    }
    return winner;
}

Viewer *viewer_create(const char *path, const PlayerKey *watcher, Error *error) {
    Replay replay;
    if (!replay_file_load(&replay, path, error)) return NULL;
    Viewer *viewer = NEW(Viewer);
    viewer->replay = replay;
    for (int i = 0; i < replay.racer_count; i++) /* A file holds no colours. */
        viewer->replay.racers[i].entrant.color = (uint8_t)(i % ENTRANT_COLORS + 1);
    viewer->playback = playback_create(&viewer->replay);
    viewer->last_tick = replay_ticks(&replay) + TAIL_TICKS;
    viewer->racer = racer_of_interest(&replay, watcher);
    return viewer;
}

void viewer_take_colors(Viewer *viewer, const Entrant racers[], int count) {
    for (int i = 0; i < min_i32(count, viewer->replay.racer_count); i++) {
        viewer->replay.racers[i].entrant.color = racers[i].color;
        viewer->replay.racers[i].entrant.team = racers[i].team;
    }
}

void viewer_destroy(Viewer *viewer) {
    playback_destroy(viewer->playback);
    replay_free(&viewer->replay);
    free(viewer);
}

void viewer_advance(Viewer *viewer, uint64_t frame_us) {
    if (!viewer->paused)
        viewer->tick += ldexp((double)solo_frame_us(frame_us) * TICKS_PER_SECOND / 1e6, viewer->speed);
    if (viewer->tick >= viewer->last_tick) {
        viewer->tick = viewer->last_tick;
        viewer->paused = true;
    }
    playback_scene(viewer->playback, viewer->tick, viewer->racer, &viewer->scene);
    scene_rank(&viewer->scene);
}

void viewer_toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && viewer->tick >= viewer->last_tick) viewer->tick = 0;
}
