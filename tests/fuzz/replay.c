/* Replays. The input is tried as it is, and with a correct checksum after it, which no search would find. */
#include "shared/race/replay.h"
#include "client/session/playback.h"
#include "tests/fuzz/fuzz.h"

/* Longer replays are decoded, but simulating them would slow the search. */
enum { SIMULATED_TICKS_MAX = 3000 };

static void require_round_trip(const Replay *replay) {
    Buffer first = {0}, second = {0};
    Replay copy;
    Error error;
    replay_encode(replay, &first);
    REQUIRE(replay_decode(&copy, buffer_bytes(&first), &error));
    replay_encode(&copy, &second);
    REQUIRE(bytes_equal(buffer_bytes(&first), buffer_bytes(&second)));
    replay_free(&copy);
    buffer_free(&first);
    buffer_free(&second);
}

/* Viewers and ghosts play replays that were never verified. */
static void watch(const Replay *replay) {
    Playback *playback = playback_create(replay);
    Scene scene;
    playback_scene(playback, replay_ticks(replay) + 0.5, replay->racer_count - 1, &scene);
    scene_rank(&scene);
    playback_scene(playback, 0.5, 0, &scene);
    playback_add_ghost(playback, &scene);
    scene_rank(&scene);
    playback_destroy(playback);
}

static void try_replay(Bytes bytes) {
    Replay replay;
    Error error;
    if (!replay_decode(&replay, bytes, &error)) {
        require_clear_error(&error, "");
        return;
    }
    if (replay_ticks(&replay) <= SIMULATED_TICKS_MAX) {
        require_round_trip(&replay);
        watch(&replay);
        if (!replay_verify(&replay, &error)) require_clear_error(&error, "");
    }
    origin_title(&replay.stage->origin);
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer sealed = {0};
    Digest checksum = digest_of((Bytes){data, size});
    buffer_append(&sealed, data, size);
    buffer_append(&sealed, checksum.bytes, DIGEST_SIZE);
    try_replay((Bytes){data, size});
    try_replay(buffer_bytes(&sealed));
    buffer_free(&sealed);
    return 0;
}
