#include "client/sound/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "client/sound/band.h"
#include "client/sound/effects.h"
#include "client/sound/limiter.h"
#include "shared/base/memory.h"

enum { DEVICE_FRAMES = 512 /* 12 ms of delay. */, CHANNELS = 16 };
/* At full volume, this takes the songs' peaks up to the limiter's knee. */
static const float MUSIC_GAIN = 1.4F;

struct Audio {
    /* Shared with the loader's and the mixer's threads. */
    SDL_atomic_t ready, music, music_percent;

    /* The loader's until `ready`. */
    Mix_Chunk chunks[SOUND_COUNT][EFFECT_VARIANTS_MAX];
    /* The mixer's. */
    Band band;

    bool started; /* SDL has audio here. */
    SDL_Thread *loader;
    int effects_percent;
    int last_variant[SOUND_COUNT];
    Rng rng;
};

/* The ear hears ratios, so a slider feels even when its gain grows faster than it does. */
static float gain_of_percent(int percent) {
    float share = (float)percent / 100;
    return share * sqrtf(share);
}

static void mix_music(void *context, Uint8 *stream, int size) {
    Audio *audio = context;
    float gain = MUSIC_GAIN * gain_of_percent(SDL_AtomicGet(&audio->music_percent));
    band_render(&audio->band, (Music)SDL_AtomicGet(&audio->music), gain, (Stereo *)stream,
                (size_t)size / sizeof(Stereo));
}

static void limit_mix(void *context, Uint8 *stream, int size) {
    (void)context;
    float *samples = (float *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof(float); i++) samples[i] = limit_sample(samples[i]);
}

/* Runs on its own thread, since a sound card can take a second to wake. */
static int load(void *context) {
    Audio *audio = context;
    /* No change of format is allowed: SDL converts to whatever the card wants. */
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, DEVICE_FRAMES, NULL, 0) != 0) return 1;
    Mix_AllocateChannels(CHANNELS);
    Mix_HookMusic(mix_music, audio);
    Mix_SetPostMix(limit_mix, NULL);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < effect_variants(sound); variant++) {
            Clip clip = effect_render(sound, variant);
            audio->chunks[sound][variant] = (Mix_Chunk){.abuf = (Uint8 *)clip.frames,
                                                        .alen = (Uint32)(clip.count * sizeof(Stereo)),
                                                        .volume = MIX_MAX_VOLUME};
        }
    }
    SDL_AtomicSet(&audio->ready, true);
    return 0;
}

Audio *audio_create(Volumes volumes) {
    Audio *audio = NEW(Audio);
    audio_set_volumes(audio, volumes);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return audio;
    audio->started = true;
    audio->loader = SDL_CreateThread(load, "audio loader", audio);
    if (!audio->loader) load(audio); /* A browser has no threads. */
    return audio;
}

void audio_destroy(Audio *audio) {
    if (!audio) return;
    if (audio->started) {
        SDL_WaitThread(audio->loader, NULL);
        if (SDL_AtomicGet(&audio->ready)) Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        for (int variant = 0; variant < EFFECT_VARIANTS_MAX; variant++)
            free(audio->chunks[sound][variant].abuf);
    free(audio);
}

static void apply_effects_volume(const Audio *audio) {
    Mix_Volume(-1, (int)ceilf(gain_of_percent(audio->effects_percent) * MIX_MAX_VOLUME));
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    audio->effects_percent = volumes.muted ? 0 : SDL_clamp(volumes.effects, 0, 100);
    SDL_AtomicSet(&audio->music_percent, volumes.muted ? 0 : SDL_clamp(volumes.music, 0, 100));
    if (SDL_AtomicGet(&audio->ready)) apply_effects_volume(audio);
}

/* At random, but never the same twice running. */
static int next_variant(Audio *audio, Sound sound) {
    int count = effect_variants(sound), *last = &audio->last_variant[sound];
    if (count > 1) *last = (*last + rng_between(&audio->rng, 1, count - 1)) % count;
    return *last;
}

void audio_play(Audio *audio, Sound sound) {
    if (audio->effects_percent == 0 || !SDL_AtomicGet(&audio->ready)) return;
    apply_effects_volume(audio); /* It may have been set while the device was still opening. */
    Mix_PlayChannel(-1, &audio->chunks[sound][next_variant(audio, sound)], 0);
}

void audio_play_events(Audio *audio, unsigned events) {
    for (unsigned event = 1; event != 0; event <<= 1) {
        Sound sound = effect_of_event(events & event);
        if (sound != SOUND_COUNT) audio_play(audio, sound);
    }
}

void audio_set_music(Audio *audio, Music music) {
    SDL_AtomicSet(&audio->music, (int)music);
}
