#include "client/play/ghost.h"

#include "protocol/records.h"
#include "shared/base/text.h"

static bool improves(const Ghost *ghost, const Replay *run, const Stage *stage) {
    if (run->racer_count == 0) return false;
    Board wanted = board_of(stage), offered = board_of(run->stage);
    uint32_t tick = run->racers[0].outcome.finish_tick;
    return board_equal(&wanted, &offered) && tick && (!ghost->playback || tick < ghost_finish_tick(ghost));
}

void ghost_offer(Ghost *ghost, Replay run, const Stage *stage, const char *name) {
    if (!improves(ghost, &run, stage)) {
        replay_free(&run);
        return;
    }
    ghost_clear(ghost);
    ghost->replay = run;
    TEXT_COPY(ghost->replay.racers[0].entrant.name, name);
    ghost->playback = playback_create(&ghost->replay);
}

void ghost_clear(Ghost *ghost) {
    playback_destroy(ghost->playback);
    replay_free(&ghost->replay);
    ghost->playback = NULL;
}

uint32_t ghost_finish_tick(const Ghost *ghost) {
    return ghost->playback ? ghost->replay.racers[0].outcome.finish_tick : 0;
}

void ghost_add_to_scene(Ghost *ghost, Scene *scene) {
    if (ghost->playback) playback_add_ghost(ghost->playback, scene);
}
