/* The music of the themes after the meadow. All keep to the notes of C major, as the effects do, and get
 * their colour from the note that they come home to: E in the dunes, F on the glacier and D in the cavern. */
#include "client/sound/songs.h"
#include "client/sound/timbres.h"

/* clang-format off */
static const char CARAVAN[] = "3--43-5. 4-6-5-4. 3--43-2. 3-----.. 6--76-a. 7-5-6-5. 4-6.4-2. 3-----.. "
                              "c--dc-7. d-c-a-6. b--a6-4. 5-7-c--. a-76a-6. 7-657-5. 4-56432. 3-----..";

const Song SONG_DUNES_CLIMB = {116, 0, "3433654334236543", {
    /* Timbre, pitch, loudness, pan, role, sections, bars. */
    {&TIMBRE_REED,    60,  11, -15, PART_TUNE,   "xx..", CARAVAN},
    {&TIMBRE_FLUTE,   72,   9, -15, PART_TUNE,   "..xx", CARAVAN},
    {&TIMBRE_MARIMBA, 60,   8,  45, PART_CHORDS, "xxxx", "1..5..a.5..3..5."},
    {&TIMBRE_PAD,     48,   4, -50, PART_CHORDS, "xxxx", "5"},
    {&TIMBRE_BASS,    36,  15,   0, PART_CHORDS, "xxxx", "a--a--5. a--a-5a."},
    {&TIMBRE_KICK,    57,  16,   0, PART_DRUM,   "xxxx", "1..1..1."},
    {&TIMBRE_KICK,    76,   7,  30, PART_DRUM,   ".xxx", "..1.....1.1...11"},
    {&TIMBRE_SHAKER,  112,  3, -35, PART_DRUM,   "xxxx", "1.111.11"},
}};

static const char MIRAGE[] = "3.343.5. 7-5.3-.. 4.456.a. 6-4.2-4. 3.343.5. 7-a.7-5. 6.546.4. 3---.... "
                             "c.c7c.7. a-6.4-6. b.bab.6. 7-5.3-5. a.a7a.c. d-c.a-6. b-6.4.2. 3-.34.5.";

const Song SONG_DUNES_RUN = {144, 0, "3342334334236423", {
    {&TIMBRE_BRASS,   60,   9, -10, PART_TUNE,   "x..x", MIRAGE},
    {&TIMBRE_REED,    72,   7, -10, PART_TUNE,   ".xxx", MIRAGE},
    {&TIMBRE_MARIMBA, 60,   7,  50, PART_CHORDS, "xxxx", "1.15.1a.1.15.a5."},
    {&TIMBRE_PAD,     60,   3, -55, PART_CHORDS, ".xxx", "3"},
    {&TIMBRE_BASS,    36,  14,   0, PART_CHORDS, "xxxx", "a.aa.aa.a.aa.5a."},
    {&TIMBRE_KICK,    55,  17,   0, PART_DRUM,   "xxxx", "1..1..1."},
    {&TIMBRE_SNARE,   102,  6, -10, PART_DRUM,   "xxxx", "....1.......1.1."},
    {&TIMBRE_SHAKER,  116,  3,  35, PART_DRUM,   "xxxx", "1.111.111.111.11"},
}};

static const char SNOWFALL[] = "4-6-a-7- b---7-5- 6-a-c-b- 7-----.. 4-6-a-c- d-c-b-7- a-6-7-5- 6-----.. "
                               "c---a-c- b---5-7- 7---5-3- 6-a-c--- d---c-a- b---7-5- 6-7-a-7- 6---4---";

const Song SONG_GLACIER_CLIMB = {108, 0, "4543454445364544", {
    {&TIMBRE_BELL,    72,  11, -10, PART_TUNE,   "xxx.", SNOWFALL},
    {&TIMBRE_FLUTE,   60,  10, -20, PART_TUNE,   ".x.x", SNOWFALL},
    {&TIMBRE_MARIMBA, 60,   6,  50, PART_CHORDS, "xxxx", "15ac5aca 15acea5a"},
    {&TIMBRE_PAD,     60,   4, -55, PART_CHORDS, "xxxx", "3"},
    {&TIMBRE_PAD,     60,   4,  55, PART_CHORDS, "xxxx", "5"},
    {&TIMBRE_BASS,    36,  14,   0, PART_CHORDS, "xxxx", "1--15-1."},
    {&TIMBRE_KICK,    52,  12,   0, PART_DRUM,   ".xxx", "1...1..."},
    {&TIMBRE_SHAKER,  120,  3,  30, PART_DRUM,   "xxxx", "..1...11"},
}};

static const char SLEIGH[] = "a.a.a-6. b.b.b-7. c.a.6.a. 7-5-7-.. a.a.a-c. d.c.b-7. a.6.7.5. 6---4-.. "
                             "6a6ac-a. 7b7bd-b. 57577-5. 6a6ac--. d.c.a.6. b.a.7.5. 6.7.a.b. a---....";

const Song SONG_GLACIER_RUN = {156, 14, "4543454445364544", {
    {&TIMBRE_BELL,    72,  10, -10, PART_TUNE,   "x.xx", SLEIGH},
    {&TIMBRE_FLUTE,   72,   8,  20, PART_TUNE,   ".x.x", SLEIGH},
    {&TIMBRE_BUBBLE,  60,   6, -45, PART_CHORDS, "xxxx", ".3.3.3.3"},
    {&TIMBRE_BUBBLE,  60,   6,  45, PART_CHORDS, "xxxx", ".5.5.5.5"},
    {&TIMBRE_BASS,    36,  15,   0, PART_CHORDS, "xxxx", "1.5.a.5."},
    {&TIMBRE_KICK,    55,  15,   0, PART_DRUM,   "xxxx", "1...1..."},
    {&TIMBRE_SNARE,   104,  5, -10, PART_DRUM,   ".xxx", "..1...1."},
    {&TIMBRE_SHAKER,  121,  4,  35, PART_DRUM,   "xxxx", "11111111"},
}};

static const char DRIPS[] = "2..6..4. 5..7..b. 6..4..2. 1-3-5-.. 2..6..b. 7..5..7. a..6..4. 2-----.. "
                            "b-.a6-.. 7-.65-.. 6-.46-a. 5-3-1-.. 4.6.a.c. b-7-5-7. 6-5-3-1. 2-----..";

const Song SONG_CAVERN_CLIMB = {112, 30, "2521254225414562", {
    {&TIMBRE_MARIMBA, 72,  15, -15, PART_TUNE,   "xxx.", DRIPS},
    {&TIMBRE_REED,    60,   9,  15, PART_TUNE,   "..xx", DRIPS},
    {&TIMBRE_BUBBLE,  84,   4,  60, PART_CHORDS, "xxxx", "...5...a .c....5."},
    {&TIMBRE_PAD,     48,   5, -50, PART_CHORDS, "xxxx", "3"},
    {&TIMBRE_PAD,     48,   4,  50, PART_CHORDS, ".xxx", "7"},
    {&TIMBRE_BASS,    36,  16,   0, PART_CHORDS, "xxxx", "a.c.e.c. a.5.7.a."},
    {&TIMBRE_KICK,    50,  16,   0, PART_DRUM,   "xxxx", "1....1.."},
    {&TIMBRE_SNARE,   88,   5, -20, PART_DRUM,   ".xxx", "..1...1."},
}};

static const char MINECART[] = "2.24.26. 5-4.2-.. 5.57.5b. 7-5.2-.. 2.24.26. a-6.4-6. 5.3.1.3. 2---.... "
                               "b--6--4. a--6--4. 7--5--7b 7-5.2-5. b--6--b. d-c.a-6. c.a.5.3. 2-.2.46.";

const Song SONG_CAVERN_RUN = {140, 8, "2255241224552412", {
    {&TIMBRE_MARIMBA, 72,  14, -10, PART_TUNE,   "x.xx", MINECART},
    {&TIMBRE_BRASS,   48,  10,  10, PART_TUNE,   ".x.x", MINECART},
    {&TIMBRE_BELL,    72,   3,  55, PART_CHORDS, ".xxx", "......5a ....7.5."},
    {&TIMBRE_PAD,     48,   4, -55, PART_CHORDS, "xxxx", "5"},
    {&TIMBRE_BASS,    36,  15,   0, PART_CHORDS, "xxxx", "a.a.7a..a.a.5.7."},
    {&TIMBRE_KICK,    52,  17,   0, PART_DRUM,   "xxxx", "1...1.1. 1...1..."},
    {&TIMBRE_SNARE,   90,   7, -10, PART_DRUM,   "xxxx", "..1...1."},
    {&TIMBRE_SHAKER,  108,  3,  35, PART_DRUM,   "xxxx", "1.11..111.11..11"},
}};
/* clang-format on */
