/* What each sound effect is made of. */
#pragma once

#include "client/sound/sound.h"
#include "client/sound/synth.h"
#include "shared/world/party_state.h"

enum { EFFECT_VARIANTS_MAX = 4 };

typedef struct {
    Stereo *frames; /* The caller frees them. */
    size_t count;
} Clip;

/* Sounds that are heard often come in several pitches, so that they do not wear on the ear. */
int effect_variants(Sound sound);
Clip effect_render(Sound sound, int variant);

/* The sound of one of the World's EVENT_ bits, or SOUND_COUNT if it has none. */
Sound effect_of_event(unsigned event);
/* The same for the events whose sound depends on the item: its use, and being frozen by it. */
Sound effect_of_item(unsigned events, const PartyState *party);
