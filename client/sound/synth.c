#include "client/sound/synth.h"

#include <math.h>

/* Pitch and envelopes are worked out once in this many frames. */
enum { CONTROL_FRAMES = 32 };
enum { VIBRATO_HZ = 6 };

/* The sine of `turns` full turns, to within 0.1%, from two parabolas: a fraction of sinf()'s cost. */
static float sine(float turns) {
    float x = 2 * (turns - floorf(turns)) - 1;
    float y = 4 * x * (fabsf(x) - 1);
    return y + 0.225F * (y * fabsf(y) - y);
}

int note_frames(const Note *note) {
    int steps = (int)((note->length + note->timbre->release) * SAMPLE_RATE) / CONTROL_FRAMES + 1;
    return steps * CONTROL_FRAMES;
}

bool synth_play(Synth *synth, Note note) {
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (voice->age < voice->life) continue;
        *voice = (Voice){.note = note, .life = note_frames(&note)};
        return true;
    }
    return false;
}

/* Begins and ends at zero, so that no note clicks. */
static float envelope(const Note *note, float time) {
    const Timbre *timbre = note->timbre;
    float released = fminf(fmaxf((time - note->length) / timbre->release, 0), 1);
    return fminf(time / timbre->attack, 1) * expf(-time / timbre->decay) * (1 - released) * (1 - released);
}

static void update_controls(Voice *voice) {
    const Note *note = &voice->note;
    const Timbre *timbre = note->timbre;
    float time = (float)voice->age / SAMPLE_RATE;
    float remaining = fmaxf(1 - time / note->length, 0);
    float wobble = timbre->vibrato * fminf(4 * time, 1) * sine(time * VIBRATO_HZ);
    float pitch = note->pitch + note->slide * (1 - remaining * remaining) + wobble;
    voice->step = 440 * exp2f((pitch - 69) / 12) / SAMPLE_RATE;
    voice->depth = timbre->body + (timbre->bite - timbre->body) * expf(-time / timbre->bite_decay);

    float target = note->gain * envelope(note, time + (float)CONTROL_FRAMES / SAMPLE_RATE);
    voice->level_step = (target - voice->level) / CONTROL_FRAMES;
}

/* White noise through a state-variable band-pass filter. */
static float next_noise(Voice *voice, Rng *rng) {
    float white = (float)rng_below(rng, 1 << 16) / (1 << 15) - 1;
    float width = fminf(6.28F * voice->step, 1); /* Beyond 1 the filter would be unstable. */
    voice->noise_low += width * voice->noise_band;
    voice->noise_band += width * (white - voice->noise_low - voice->noise_band);
    return voice->noise_band / sqrtf(width); /* A narrow band is as loud as a wide one. */
}

static float next_sample(Voice *voice, Rng *rng) {
    const Timbre *timbre = voice->note.timbre;
    if (voice->age % CONTROL_FRAMES == 0) update_controls(voice);
    voice->age++;
    float sample = sine(voice->phase + voice->depth * sine(voice->modulator_phase));
    if (timbre->noise > 0) sample += timbre->noise * (next_noise(voice, rng) - sample);

    voice->phase += voice->step;
    voice->phase -= floorf(voice->phase);
    voice->modulator_phase += voice->step * timbre->ratio;
    voice->modulator_phase -= floorf(voice->modulator_phase);
    voice->level += voice->level_step;
    return sample * voice->level;
}

void synth_render(Synth *synth, Stereo *out, size_t count) {
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        float left = fminf(1 - voice->note.pan, 1), right = fminf(1 + voice->note.pan, 1);
        for (size_t i = 0; i < count && voice->age < voice->life; i++) {
            float sample = next_sample(voice, &synth->rng);
            out[i].left += sample * left;
            out[i].right += sample * right;
        }
    }
}
