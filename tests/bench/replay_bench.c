/* How large replays are, and how long opening one and seeking in it take. */
#include <stdio.h>
#include <stdlib.h>

#include "client/session/playback.h"
#include "shared/base/rng.h"
#include "shared/os/process.h"
#include "tests/unit/replay/sample_race.h"

enum { SEEDS = 20, SEEKS = 200, SEEK_US_MAX = 50000 };

static double bytes_per_player_minute(Mode mode, int racers) {
    double bytes = 0, ticks = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Buffer file = {0};
        Replay replay = sample_race(mode, LENGTH_NORMAL, seed, racers);
        replay_encode(&replay, &file);
        bytes += (double)file.size;
        for (int i = 0; i < racers; i++) ticks += tape_ticks(&replay.racers[i].inputs);
        buffer_free(&file);
        replay_free(&replay);
    }
    return bytes / ticks * 60 * TICKS_PER_SECOND;
}

/* In a full room where nobody finishes before the time limit. */
static bool measure_seeking(Mode mode) {
    Replay replay = sample_race(mode, LENGTH_LONG, 1, RACERS_MAX);
    Rng rng = {1};
    for (int i = 0; i < RACERS_MAX; i++) {
        Tape *inputs = &replay.racers[i].inputs;
        tape_truncate(inputs, 0);
        for (int turn = 0; turn < TIME_LIMIT_USUAL / 20; turn++)
            tape_append(inputs,
                        (Input){(int8_t)rng_between(&rng, -ACCEL_MAX, ACCEL_MAX), rng_percent(&rng, 50),
                                false, false},
                        20);
    }
    uint64_t began_us = process_now_us(), slowest_us = 0;
    Playback *playback = playback_create(&replay);
    uint64_t opening_us = process_now_us() - began_us;
    for (int i = 0; i < SEEKS; i++) {
        Scene scene;
        began_us = process_now_us();
        playback_scene(playback, rng_below(&rng, TIME_LIMIT_USUAL), 0, &scene);
        scene_rank(&scene);
        uint64_t took_us = process_now_us() - began_us;
        if (took_us > slowest_us) slowest_us = took_us;
    }
    printf("%s, 64 racers for 10 minutes: opens in %.0f ms; the slowest of %d seeks takes %.1f ms\n",
           MODE_NAMES[mode], (double)opening_us / 1000, SEEKS, (double)slowest_us / 1000);
    playback_destroy(playback);
    replay_free(&replay);
    return slowest_us < SEEK_US_MAX;
}

int main(void) {
    bool met = true;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        printf("%s, bytes per player-minute with the level: %.0f alone, %.0f in a race of 8\n",
               MODE_NAMES[mode], bytes_per_player_minute(mode, 1), bytes_per_player_minute(mode, 8));
        met &= measure_seeking(mode);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
