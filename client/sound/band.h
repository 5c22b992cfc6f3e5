/* Performs the songs as they are heard, so that music takes no time to load and has no seam where it loops.
 */
#pragma once

#include "client/sound/songs.h"

enum { ECHO_FRAMES_MAX = SAMPLE_RATE / 2 };

/* Starts as {0}, silent. It is large: keep it off the stack. */
typedef struct {
    Music music;
    float gain;
    int step;        /* The next, in the song. */
    int wait_frames; /* Until that step. */
    Synth synth;
    Stereo echo[ECHO_FRAMES_MAX];
    int echo_at;
} Band;

/* Writes the next `count` frames. Glides to `gain`, and fades one piece out before it begins another. */
void band_render(Band *band, Music music, float gain, Stereo *out, size_t count);

/* How long the song lasts before it repeats. */
size_t song_frames(const Song *song);
