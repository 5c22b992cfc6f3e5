#include "client/sound/timbres.h"

/* clang-format off */
/*                             ratio  bite   body   bite_   attack  decay  release vibrato noise
 *                                                  decay */
const Timbre TIMBRE_BASS    = {1,     0.40F, 0.16F, 0.08F,  0.004F, 0.5F,  0.04F,  0,      0};
const Timbre TIMBRE_BELL    = {3,     0.20F, 0.03F, 0.10F,  0.002F, 0.22F, 0.30F,  0,      0};
const Timbre TIMBRE_BRASS   = {1,     0.10F, 0.36F, 0.04F,  0.015F, 1.0F,  0.16F,  0.12F,  0};
const Timbre TIMBRE_BUBBLE  = {1,     0.20F, 0.06F, 0.03F,  0.003F, 0.12F, 0.05F,  0,      0};
const Timbre TIMBRE_FLUTE   = {1,     0.18F, 0.09F, 0.08F,  0.025F, 1.2F,  0.14F,  0.14F,  0.02F};
const Timbre TIMBRE_MARIMBA = {4,     0.22F, 0,     0.025F, 0.002F, 0.16F, 0.18F,  0,      0};
const Timbre TIMBRE_PAD     = {2,     0.03F, 0.08F, 0.5F,   0.25F,  3.0F,  0.45F,  0.05F,  0};
const Timbre TIMBRE_REED    = {2,     0.30F, 0.15F, 0.07F,  0.005F, 0.55F, 0.07F,  0.16F,  0};
const Timbre TIMBRE_TWANG   = {1.03F, 0.55F, 0.20F, 0.15F,  0.003F, 0.25F, 0.12F,  1.6F,   0};
const Timbre TIMBRE_KICK    = {1,     0.25F, 0,     0.01F,  0.001F, 0.07F, 0.06F,  0,      0};
const Timbre TIMBRE_SNARE   = {0.1F,  0.50F, 0.5F,  1,      0.001F, 0.05F, 0.08F,  0,      0.9F};
const Timbre TIMBRE_SHAKER  = {1,     0,     0,     1,      0.003F, 0.02F, 0.03F,  0,      1};
const Timbre TIMBRE_WIND    = {1,     0,     0,     1,      0.06F,  0.20F, 0.10F,  0,      1};
/* clang-format on */
