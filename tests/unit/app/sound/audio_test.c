/* Listens through SDL's "disk" driver, which writes what a sound card would play: here, into a pipe. */
#include "tests/unit/check.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <unistd.h>

#include "client/sound/audio.h"
#include "client/sound/synth.h"
#include "shared/base/memory.h"
#include "shared/world/world.h"

enum { BLOCK_FRAMES = 512, SECOND_BLOCKS = SAMPLE_RATE / BLOCK_FRAMES, DEADLINE_MS = 60000 };

typedef struct {
    Audio *audio;
    int pipe[2];
    FILE *speaker;
} Room;

static void use_driver(const char *name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
}

static int open_room(void **state) {
    Room *room = *state = NEW(Room);
    if (pipe(room->pipe) != 0) return -1;
    room->speaker = fdopen(room->pipe[0], "rb");
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", room->pipe[1]);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", true); /* The reader sets the pace. */
    use_driver("disk");
    room->audio = audio_create(VOLUMES_DEFAULT);
    return 0;
}

static int drain(void *speaker) {
    while (fgetc(speaker) != EOF) continue;
    return 0;
}

static int close_room(void **state) {
    Room *room = *state;
    SDL_Thread *listener = SDL_CreateThread(drain, "listener", room->speaker);
    audio_destroy(room->audio);
    close(room->pipe[1]);
    SDL_WaitThread(listener, NULL);
    fclose(room->speaker);
    free(room);
    SDL_Quit();
    return 0;
}

/* The loudest sample in the next `blocks`, with `events` played before each. */
static float listen(Room *room, int blocks, unsigned events) {
    float loudest = 0, samples[2 * BLOCK_FRAMES];
    for (int block = 0; block < blocks; block++) {
        audio_play_events(room->audio, events);
        assert_int_equal(fread(samples, sizeof samples, 1, room->speaker), 1);
        for (size_t i = 0; i < COUNT_OF(samples); i++) loudest = fmaxf(loudest, fabsf(samples[i]));
    }
    return loudest;
}

static void wait_for_sound(Room *room, unsigned events) {
    Uint64 deadline = SDL_GetTicks64() + DEADLINE_MS;
    while (listen(room, 1, events) < 0.01F) assert_true(SDL_GetTicks64() < deadline);
}

static void music_plays_until_it_is_muted_and_comes_back(void **state) {
    Room *room = *state;
    assert_true(listen(room, 10, 0) == 0);
    audio_set_music(room->audio, MUSIC_CLIMB);
    wait_for_sound(room, EVENT_COIN);
    assert_true(listen(room, SECOND_BLOCKS, 0) > 0.05F);

    audio_set_volumes(room->audio, (Volumes){.effects = 100, .music = 100, .muted = true});
    listen(room, 2 * SECOND_BLOCKS, 0);
    assert_true(listen(room, SECOND_BLOCKS, EVENT_COIN) == 0);

    audio_set_volumes(room->audio, (Volumes){.music = 100});
    wait_for_sound(room, 0);
}

static float loudness_of_go(Room *room, int percent) {
    listen(room, 2 * SECOND_BLOCKS, 0);
    audio_set_volumes(room->audio, (Volumes){.effects = percent});
    audio_play(room->audio, SOUND_GO);
    return listen(room, SECOND_BLOCKS, 0);
}

static void effects_follow_their_volume(void **state) {
    wait_for_sound(*state, EVENT_BOUNCE);
    float full = loudness_of_go(*state, 100), half = loudness_of_go(*state, 50);
    assert_true(half > 0.25F * full && half < 0.5F * full);
    assert_true(loudness_of_go(*state, 5000) == full);
    assert_true(loudness_of_go(*state, -1) == 0);
}

static void everything_at_once_does_not_clip(void **state) {
    Room *room = *state;
    audio_set_volumes(room->audio, (Volumes){.effects = 100, .music = 100});
    wait_for_sound(room, ~0U);
    audio_set_music(room->audio, MUSIC_RUN);
    float loudest = listen(room, 2 * SECOND_BLOCKS, ~0U);
    assert_true(loudest > 0.7F && loudest < 1);
}

static void play_without_a_device(void) {
    Audio *audio = audio_create(VOLUMES_DEFAULT);
    audio_set_music(audio, MUSIC_MENU);
    audio_play_events(audio, ~0U);
    audio_set_volumes(audio, (Volumes){.effects = 10});
    assert_int_equal(Mix_QuerySpec(NULL, NULL, NULL), 0);
    audio_destroy(audio);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    SDL_Quit();
}

TEST(with_no_driver_it_plays_on_in_silence) {
    use_driver("absent");
    play_without_a_device();
}

TEST(with_a_device_that_will_not_open_it_plays_on_in_silence) {
    use_driver("disk");
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null/absent", true);
    play_without_a_device();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(music_plays_until_it_is_muted_and_comes_back, open_room, close_room),
        cmocka_unit_test_setup_teardown(effects_follow_their_volume, open_room, close_room),
        cmocka_unit_test_setup_teardown(everything_at_once_does_not_clip, open_room, close_room),
        cmocka_unit_test(with_no_driver_it_plays_on_in_silence),
        cmocka_unit_test(with_a_device_that_will_not_open_it_plays_on_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
