/* A small FM synthesiser: notes in, stereo samples out. It allocates nothing and needs no SDL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "shared/base/rng.h"

enum { SAMPLE_RATE = 44100, SYNTH_VOICES = 32 };

/* One frame of sound. */
typedef struct {
    float left, right;
} Stereo;

/* Times are in seconds; a decay is the time to fall to about a third. */
typedef struct {
    float ratio; /* Of the modulator's frequency to the note's: whole is pure, fractional is bell-like. */
    float bite, body; /* The depth of modulation, as the note starts and once it has settled. */
    float bite_decay;
    float attack, decay, release;
    float vibrato; /* In semitones. */
    float noise;   /* The share, up to 1, of noise that is centred on the note's pitch. */
} Timbre;

typedef struct {
    const Timbre *timbre;
    float length;
    float pitch; /* In semitones, where 60 is middle C. */
    float slide; /* Semitones that it moves over its length, fast at first. */
    float gain;
    float pan; /* From -1, left, to 1. */
} Note;

typedef struct {
    Note note;
    int age, life; /* In frames. The voice is free once they are equal. */
    float phase, modulator_phase, step;
    float level, level_step, depth;
    float noise_low, noise_band;
} Voice;

/* Starts as {0}. */
typedef struct {
    Voice voices[SYNTH_VOICES];
    Rng rng;
} Synth;

/* How many frames the note sounds for, with its release. */
int note_frames(const Note *note);

/* False if every voice is busy, and the note is left out. */
bool synth_play(Synth *synth, Note note);
/* Adds the next `count` frames to `out`. */
void synth_render(Synth *synth, Stereo *out, size_t count);
