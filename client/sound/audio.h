/* Plays the game's sounds and music. With no sound card, every call works and nothing is heard. */
#pragma once

#include <stdbool.h>

#include "client/sound/sound.h"

typedef struct Audio Audio;

typedef struct {
    int effects, music; /* From 0 to 100. */
    bool muted;
} Volumes;

#define VOLUMES_DEFAULT ((Volumes){.effects = 80, .music = 50})

/* Returns without waiting for the sound card. One Audio at a time: SDL_mixer has one device. */
Audio *audio_create(Volumes volumes);
void audio_destroy(Audio *audio); /* Accepts NULL. Call it before SDL_Quit(). */

void audio_set_volumes(Audio *audio, Volumes volumes);
void audio_play(Audio *audio, Sound sound);
/* Plays the sounds for the events of one World step. */
void audio_play_events(Audio *audio, unsigned events);
/* Fades over to `music`. Asking for what is already playing changes nothing, so call it every frame. */
void audio_set_music(Audio *audio, Music music);
