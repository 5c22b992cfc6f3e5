/* The music, written down. */
#pragma once

#include "client/sound/sound.h"
#include "client/sound/synth.h"

enum { SONG_PARTS_MAX = 10, BAR_STEPS = 16, SECTION_BARS = 8, SONG_BARS = 4 * SECTION_BARS };

/* Notes are degrees of the major scale: 1 to 7, a to g an octave higher, and A to G an octave lower.
 * A '-' holds a note and a '.' rests. Bars are parted by spaces; the marks of a bar share it evenly. */
typedef struct {
    const Timbre *timbre;
    int pitch; /* Of degree 1. */
    int percent, pan_percent;
    enum { PART_TUNE, PART_CHORDS, PART_DRUM } role; /* For PART_CHORDS, 1 is the root of the bar's chord. */
    const char *sections;                            /* A mark for each section: 'x' where it plays. */
    const char *bars;                                /* All of one length. They repeat. */
} Part;

typedef struct {
    int beats_per_minute;
    int swing_percent;  /* How late every second eighth comes. */
    const char *chords; /* The root of each bar. They repeat. */
    Part parts[SONG_PARTS_MAX];
} Song;

extern const Song SONG_DUNES_CLIMB, SONG_DUNES_RUN, SONG_GLACIER_CLIMB, SONG_GLACIER_RUN, SONG_CAVERN_CLIMB,
    SONG_CAVERN_RUN;

/* NULL for MUSIC_NONE. */
const Song *song_of_music(Music music);
