/* The instruments that the effects and the music share. */
#pragma once

#include "client/sound/synth.h"

extern const Timbre TIMBRE_BASS, TIMBRE_BELL, TIMBRE_BRASS, TIMBRE_BUBBLE, TIMBRE_FLUTE, TIMBRE_MARIMBA,
    TIMBRE_PAD, TIMBRE_REED, TIMBRE_TWANG;
extern const Timbre TIMBRE_KICK, TIMBRE_SNARE, TIMBRE_SHAKER, TIMBRE_WIND;
