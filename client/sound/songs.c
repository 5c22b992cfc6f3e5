#include "client/sound/songs.h"

#include "client/sound/timbres.h"

/* clang-format off */
static const char MENU_TUNE[] = "3-5.a-5. 6-5.3-.. 4-6.a-6. 5---2-.. 3-5.a-b. 7-5.3-5. 6-a.6-4. 5---.... "
                                "a-..6a.c b-..7-5. 7-..57.b a-..6-3. 4-6.b-a. 7-6.5-2. 3-2.1--- ....2.G.";

static const Song MENU = {100, 28, "1FDE1CDEDECF2E1E", {
    /* Timbre, pitch, loudness, pan, role, sections, bars. */
    {&TIMBRE_MARIMBA, 72,  15, -10, PART_TUNE,   "xx..", MENU_TUNE},
    {&TIMBRE_FLUTE,   72,  10, -10, PART_TUNE,   "..xx", MENU_TUNE},
    {&TIMBRE_MARIMBA, 60,   7,  45, PART_CHORDS, ".xxx", ".5a.c5.a .5a.c.a5"},
    {&TIMBRE_PAD,     60,   4, -50, PART_CHORDS, "xxxx", "3"},
    {&TIMBRE_PAD,     60,   4,  50, PART_CHORDS, "xxxx", "5"},
    {&TIMBRE_BASS,    48,  14,   0, PART_CHORDS, "xxxx", "1--.5-.. 1--15-1."},
    {&TIMBRE_SHAKER,  114,  3,  30, PART_DRUM,   ".xxx", "..1..11."},
}};

static const char CLIMB_TUNE[] = "1.35.5a. 7.5.2-5. 6.36.6a. a.6.4-.. 1.35.5a. b.7.5-7. a.6a.cb. b---5... "
                                 "c-.ba-6. a-.64-6. 5-.ac-a. b---..7b c-.ba-c. d-.ca-6. b-a.6-4. 5.6.7.b.";

static const Song CLIMB = {132, 12, "1EFD1EDEFD1EFD2E", {
    {&TIMBRE_MARIMBA, 72,  14, -15, PART_TUNE,   "x.x.", CLIMB_TUNE},
    {&TIMBRE_FLUTE,   72,   9, -15, PART_TUNE,   ".x.x", CLIMB_TUNE},
    {&TIMBRE_REED,    60,   6,  25, PART_TUNE,   "..xx", CLIMB_TUNE},
    {&TIMBRE_BUBBLE,  60,   6, -45, PART_CHORDS, "xxxx", ".3.3.3.3"},
    {&TIMBRE_BUBBLE,  60,   6,  45, PART_CHORDS, "xxxx", ".5.5.5.a"},
    {&TIMBRE_BELL,    72,   3,  55, PART_CHORDS, ".x.x", "1.5a.5c."},
    {&TIMBRE_BASS,    48,  15,   0, PART_CHORDS, "xxxx", "1.5.1.5. 1.5.1135"},
    {&TIMBRE_KICK,    55,  17,   0, PART_DRUM,   "xxxx", "1...1... 1...1..1"},
    {&TIMBRE_SNARE,   98,   6, -10, PART_DRUM,   ".xxx", "..1...1."},
    {&TIMBRE_SHAKER,  116,  3,  35, PART_DRUM,   "xxxx", ".1.1.1.1"},
}};

static const char RUN_TUNE[] = "6.63.6.7 a-7.6-3. 4.46.a.6 7-5.2-5. 6.63.6.7 a-b.c-a. a.6.4.6a 7---.... "
                               "c--a--6. b--7--5. c--a--5a c-b.a-6. c--a--6. b--7--bc a-7.6--- ..3.5.7.";

static const Song RUN = {150, 0, "FFDEFFDCDE1FDEFC", {
    {&TIMBRE_REED,    60,  11, -10, PART_TUNE,   "x.x.", RUN_TUNE},
    {&TIMBRE_BRASS,   60,   9, -10, PART_TUNE,   ".x.x", RUN_TUNE},
    {&TIMBRE_BELL,    72,   5,  30, PART_TUNE,   "..xx", RUN_TUNE},
    {&TIMBRE_MARIMBA, 72,   4,  50, PART_CHORDS, ".xxx", "1.35a.5.1.35a.53"},
    {&TIMBRE_PAD,     60,   3, -55, PART_CHORDS, "xxxx", "3"},
    {&TIMBRE_PAD,     60,   3,  55, PART_CHORDS, "xxxx", "5"},
    {&TIMBRE_BASS,    48,  12,   0, PART_CHORDS, "xxxx", "1.1.a.1.1.1.a.5."},
    {&TIMBRE_KICK,    55,  17,   0, PART_DRUM,   "xxxx", "1.1.1.1."},
    {&TIMBRE_SNARE,   98,   7, -10, PART_DRUM,   "xxxx", "....1.......1... ....1.......1..1"},
    {&TIMBRE_SHAKER,  116,  3,  35, PART_DRUM,   "xxxx", "..1...1...1...11"},
}};
/* clang-format on */

const Song *song_of_music(Music music) {
    static const Song *const SONGS[MUSIC_COUNT] = {NULL,
                                                   &MENU,
                                                   &CLIMB,
                                                   &RUN,
                                                   &SONG_DUNES_CLIMB,
                                                   &SONG_DUNES_RUN,
                                                   &SONG_GLACIER_CLIMB,
                                                   &SONG_GLACIER_RUN,
                                                   &SONG_CAVERN_CLIMB,
                                                   &SONG_CAVERN_RUN};
    return SONGS[music];
}
