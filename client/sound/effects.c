#include "client/sound/effects.h"

#include "client/sound/timbres.h"
#include "shared/base/memory.h"
#include "shared/world/world.h"

enum { CUES_MAX = 10 };

/* Pitches. Effects are in the music's key, C major. */
enum { C3 = 48, G3 = 55, A3 = 57, C4 = 60, E4 = 64, G4 = 67, A4 = 69, B4 = 71 };
enum { C5 = 72, D5 = 74, E5 = 76, F5 = 77, G5 = 79, A5 = 81, C6 = 84, E6 = 88, G6 = 91, C7 = 96 };

typedef struct {
    int at_ms, length_ms;
    const Timbre *timbre;
    int pitch, slide, percent;
} Cue;

typedef struct {
    float variation;    /* 0: one pitch; 1: other notes of the key; between: slightly detuned. */
    Cue cues[CUES_MAX]; /* In order of time. */
} Effect;

/* clang-format off */
static const Effect EFFECTS[SOUND_COUNT] = {
    /* Variation, then for each note: start and length in ms, timbre, pitch, slide and loudness. */
    [SOUND_BOUNCE]     = {0.5F, {{0, 110, &TIMBRE_BUBBLE, G3, 12, 34}, {0, 50, &TIMBRE_KICK, C3, -7, 16}}},
    [SOUND_PERFECT]    = {1,    {{0, 60, &TIMBRE_MARIMBA, G5, 0, 20}, {45, 60, &TIMBRE_MARIMBA, C6, 0, 20},
                                 {90, 80, &TIMBRE_BELL, G6, 0, 12}}},
    [SOUND_SPRING]     = {0.4F, {{0, 380, &TIMBRE_TWANG, C3, 24, 40}, {30, 250, &TIMBRE_WIND, C5, 24, 12}}},
    [SOUND_CRUMBLE]    = {1,    {{0, 40, &TIMBRE_SNARE, G5, -12, 22}, {70, 40, &TIMBRE_SNARE, C5, -12, 18},
                                 {130, 40, &TIMBRE_SNARE, E5, -12, 14}, {210, 90, &TIMBRE_SNARE, G4, -12, 12}}},
    [SOUND_WRAP]       = {0.6F, {{0, 120, &TIMBRE_WIND, C5, 19, 13}}},
    [SOUND_JUMP]       = {0.5F, {{0, 120, &TIMBRE_BUBBLE, C4, 14, 30}}},
    [SOUND_LAND]       = {0.6F, {{0, 45, &TIMBRE_KICK, G3, -12, 20}, {0, 30, &TIMBRE_SNARE, C5, -7, 6}}},
    [SOUND_COIN]       = {1,    {{0, 20, &TIMBRE_BELL, C6, 0, 16}, {60, 100, &TIMBRE_BELL, G6, 0, 18}}},
    [SOUND_CHECKPOINT] = {0,    {{0, 80, &TIMBRE_MARIMBA, C5, 0, 24}, {70, 80, &TIMBRE_MARIMBA, G5, 0, 24},
                                 {140, 200, &TIMBRE_BELL, E6, 0, 18}}},
    [SOUND_HIT]        = {0.4F, {{0, 90, &TIMBRE_KICK, C4, -24, 30}, {0, 80, &TIMBRE_SNARE, C6, -12, 18},
                                 {40, 160, &TIMBRE_TWANG, E5, -7, 16}}},
    [SOUND_DEATH]      = {0.3F, {{0, 420, &TIMBRE_FLUTE, G5, -22, 26}, {400, 90, &TIMBRE_KICK, G3, -17, 30}}},
    [SOUND_RESPAWN]    = {0.3F, {{0, 60, &TIMBRE_BUBBLE, C4, 7, 22}, {60, 60, &TIMBRE_BUBBLE, G4, 5, 22},
                                 {120, 110, &TIMBRE_BUBBLE, C5, 7, 24}}},
    [SOUND_DIVE]       = {0.4F, {{0, 130, &TIMBRE_WIND, C6, -19, 16}, {0, 110, &TIMBRE_FLUTE, C6, -17, 12}}},
    [SOUND_STOMP]      = {0.5F, {{0, 70, &TIMBRE_KICK, G3, -12, 28}, {20, 70, &TIMBRE_REED, E6, -5, 12},
                                 {70, 220, &TIMBRE_TWANG, G3, 19, 24}}},
    [SOUND_LAUNCH]     = {0,    {{0, 60, &TIMBRE_BRASS, C5, 0, 14}, {0, 380, &TIMBRE_WIND, C5, 24, 14},
                                 {60, 60, &TIMBRE_BRASS, G5, 0, 14}, {120, 260, &TIMBRE_BRASS, C6, 0, 14}}},
    [SOUND_DASH]       = {0.5F, {{0, 150, &TIMBRE_WIND, G5, 14, 20}, {0, 70, &TIMBRE_BUBBLE, G4, 12, 16}}},
    [SOUND_WALL_JUMP]  = {0.6F, {{0, 30, &TIMBRE_SNARE, G5, -7, 12}, {15, 110, &TIMBRE_BUBBLE, E4, 15, 28}}},
    [SOUND_SURGE]      = {1,    {{0, 200, &TIMBRE_REED, C4, 19, 14}, {0, 220, &TIMBRE_WIND, C6, 12, 10}}},
    [SOUND_ITEM_GOT]   = {0,    {{0, 30, &TIMBRE_MARIMBA, E5, 0, 18}, {40, 30, &TIMBRE_MARIMBA, A5, 0, 18},
                                 {80, 30, &TIMBRE_MARIMBA, G5, 0, 18}, {120, 160, &TIMBRE_FLUTE, C6, 0, 18}}},
    [SOUND_GOO_DROPPED] = {0.5F, {{0, 90, &TIMBRE_BUBBLE, G4, -14, 30}, {90, 70, &TIMBRE_BUBBLE, C4, -7, 24}}},
    [SOUND_BOLT_SENT]  = {0.3F, {{0, 200, &TIMBRE_REED, C5, 24, 15}, {0, 60, &TIMBRE_SHAKER, C7, 0, 10}}},
    [SOUND_TURBO]      = {0.3F, {{0, 180, &TIMBRE_REED, C3, 12, 18}, {150, 380, &TIMBRE_REED, G3, 17, 18},
                                 {150, 450, &TIMBRE_WIND, C5, 19, 14}}},
    [SOUND_BUBBLE]     = {0.3F, {{0, 260, &TIMBRE_BUBBLE, C4, 19, 26}, {220, 200, &TIMBRE_BELL, E6, 0, 12}}},
    [SOUND_ROCKET]     = {0.2F, {{0, 120, &TIMBRE_KICK, G3, -12, 28}, {0, 900, &TIMBRE_WIND, C4, 30, 24},
                                 {60, 800, &TIMBRE_FLUTE, C4, 24, 12}}},
    [SOUND_WARNING]    = {0,    {{0, 110, &TIMBRE_REED, B4, 0, 20}, {150, 110, &TIMBRE_REED, F5, 0, 20},
                                 {300, 110, &TIMBRE_REED, B4, 0, 20}, {450, 110, &TIMBRE_REED, F5, 0, 20}}},
    [SOUND_GOOED]      = {0.4F, {{0, 60, &TIMBRE_SNARE, C4, -12, 18}, {0, 320, &TIMBRE_BUBBLE, E4, -17, 32},
                                 {300, 90, &TIMBRE_BUBBLE, G3, 7, 20}}},
    [SOUND_ZAPPED]     = {0.3F, {{0, 120, &TIMBRE_SNARE, C7, -24, 22}, {0, 160, &TIMBRE_KICK, C4, -24, 26},
                                 {60, 50, &TIMBRE_TWANG, E6, -12, 14}, {130, 50, &TIMBRE_TWANG, C6, -12, 14},
                                 {200, 220, &TIMBRE_TWANG, A5, -19, 14}}},
    [SOUND_BLOCKED]    = {0.3F, {{0, 40, &TIMBRE_BUBBLE, G5, 5, 20}, {20, 260, &TIMBRE_BELL, C7, 0, 16}}},
    [SOUND_FINISH]     = {0,    {{0, 70, &TIMBRE_BRASS, G4, 0, 18}, {90, 70, &TIMBRE_BRASS, C5, 0, 18},
                                 {180, 70, &TIMBRE_BRASS, E5, 0, 18}, {270, 600, &TIMBRE_BRASS, G5, 0, 15},
                                 {270, 600, &TIMBRE_BRASS, E5, 0, 10}, {270, 600, &TIMBRE_BASS, C4, 0, 14},
                                 {360, 200, &TIMBRE_BELL, E6, 0, 8}, {450, 200, &TIMBRE_BELL, G6, 0, 8},
                                 {540, 300, &TIMBRE_BELL, C7, 0, 8}}},
    [SOUND_COUNTDOWN]  = {0,    {{0, 150, &TIMBRE_REED, G4, 0, 22}, {0, 100, &TIMBRE_MARIMBA, G3, 0, 16}}},
    [SOUND_GO]         = {0,    {{0, 450, &TIMBRE_REED, G5, 0, 18}, {0, 450, &TIMBRE_REED, C5, 0, 15},
                                 {0, 300, &TIMBRE_BASS, C4, 0, 14}}},
    [SOUND_CLOCK]      = {0,    {{0, 10, &TIMBRE_MARIMBA, A5, 0, 18}, {0, 10, &TIMBRE_SHAKER, C7, 0, 8}}},
    [SOUND_PODIUM]     = {0,    {{0, 200, &TIMBRE_BRASS, E5, 0, 18}, {0, 420, &TIMBRE_BASS, C4, 0, 15},
                                 {300, 90, &TIMBRE_BRASS, C5, 0, 16}, {450, 200, &TIMBRE_BRASS, F5, 0, 18},
                                 {450, 420, &TIMBRE_BASS, G3, 0, 15}, {750, 90, &TIMBRE_BRASS, G5, 0, 16},
                                 {900, 900, &TIMBRE_BRASS, C6, 0, 13}, {900, 900, &TIMBRE_BRASS, E5, 0, 11},
                                 {900, 900, &TIMBRE_BASS, C3, 0, 16}, {900, 700, &TIMBRE_WIND, C7, 12, 8}}},
    [SOUND_RECORD]     = {0,    {{0, 80, &TIMBRE_BELL, G5, 0, 15}, {80, 80, &TIMBRE_BELL, A5, 0, 15},
                                 {160, 80, &TIMBRE_BELL, C6, 0, 15}, {240, 80, &TIMBRE_BELL, E6, 0, 15},
                                 {320, 80, &TIMBRE_BELL, G6, 0, 14}, {480, 400, &TIMBRE_BELL, C7, 0, 13},
                                 {480, 400, &TIMBRE_FLUTE, C5, 0, 12}}},
    [SOUND_GAME_OVER]  = {0,    {{0, 180, &TIMBRE_FLUTE, E5, 0, 22}, {240, 180, &TIMBRE_FLUTE, D5, 0, 22},
                                 {480, 180, &TIMBRE_FLUTE, B4, 0, 22}, {720, 650, &TIMBRE_FLUTE, A4, 0, 22},
                                 {720, 650, &TIMBRE_BASS, A3, 0, 14}}},
    [SOUND_MENU_MOVE]     = {0.2F, {{0, 20, &TIMBRE_BUBBLE, G5, 2, 12}}},
    [SOUND_MENU_CONFIRM]  = {0, {{0, 40, &TIMBRE_MARIMBA, G5, 0, 18}, {55, 70, &TIMBRE_MARIMBA, C6, 0, 20}}},
    [SOUND_MENU_BACK]     = {0, {{0, 40, &TIMBRE_MARIMBA, E5, 0, 18}, {55, 70, &TIMBRE_MARIMBA, C5, 0, 18}}},
    [SOUND_MENU_REFUSE]   = {0, {{0, 60, &TIMBRE_REED, A3, 0, 18}, {120, 110, &TIMBRE_REED, A3, -2, 18}}},
    [SOUND_PLAYER_JOINED] = {0, {{0, 70, &TIMBRE_BUBBLE, E4, 8, 20}, {90, 120, &TIMBRE_BELL, G5, 0, 14}}},
    [SOUND_CHAT]          = {0.5F, {{0, 50, &TIMBRE_BUBBLE, C5, 7, 16}}},
};
/* clang-format on */

int effect_variants(Sound sound) {
    return EFFECTS[sound].variation > 0 ? EFFECT_VARIANTS_MAX : 1;
}

static Note note_of_cue(const Cue *cue, float transposition) {
    return (Note){.timbre = cue->timbre,
                  .length = (float)cue->length_ms / 1000,
                  .pitch = (float)cue->pitch + transposition,
                  .slide = (float)cue->slide,
                  .gain = (float)cue->percent / 100};
}

/* Renders what is playing until the clip is `count` frames long. */
static void extend(Clip *clip, Synth *synth, size_t count) {
    if (count <= clip->count) return;
    clip->frames = memory_resize(clip->frames, count, sizeof(Stereo));
    for (size_t i = clip->count; i < count; i++) clip->frames[i] = (Stereo){0};
    synth_render(synth, clip->frames + clip->count, count - clip->count);
    clip->count = count;
}

Clip effect_render(Sound sound, int variant) {
    static const float STEPS[EFFECT_VARIANTS_MAX] = {0, 2, -3, 4};
    const Effect *effect = &EFFECTS[sound];
    Synth synth = {0};
    Clip clip = {0};
    size_t end = 0;
    for (int i = 0; i < CUES_MAX && effect->cues[i].timbre; i++) {
        Note note = note_of_cue(&effect->cues[i], STEPS[variant] * effect->variation);
        extend(&clip, &synth, (size_t)effect->cues[i].at_ms * SAMPLE_RATE / 1000);
        synth_play(&synth, note);
        size_t note_end = clip.count + (size_t)note_frames(&note);
        if (note_end > end) end = note_end;
    }
    extend(&clip, &synth, end);
    return clip;
}

Sound effect_of_event(unsigned event) {
    switch (event) {
    case EVENT_BOUNCE: return SOUND_BOUNCE;
    case EVENT_PERFECT: return SOUND_PERFECT;
    case EVENT_CRUMBLE: return SOUND_CRUMBLE;
    case EVENT_SPRING: return SOUND_SPRING;
    case EVENT_HIT: return SOUND_HIT;
    case EVENT_WRAP: return SOUND_WRAP;
    case EVENT_JUMP: return SOUND_JUMP;
    case EVENT_LAND: return SOUND_LAND;
    case EVENT_CHECKPOINT: return SOUND_CHECKPOINT;
    case EVENT_COIN: return SOUND_COIN;
    case EVENT_FINISH: return SOUND_FINISH;
    case EVENT_DEATH: return SOUND_DEATH;
    case EVENT_RESPAWN: return SOUND_RESPAWN;
    case EVENT_DIVE: return SOUND_DIVE;
    case EVENT_STOMP: return SOUND_STOMP;
    case EVENT_LAUNCH: return SOUND_LAUNCH;
    case EVENT_DASH: return SOUND_DASH;
    case EVENT_WALL_JUMP: return SOUND_WALL_JUMP;
    case EVENT_SURGE: return SOUND_SURGE;
    case EVENT_ITEM_GOT: return SOUND_ITEM_GOT;
    case EVENT_WARNED: return SOUND_WARNING;
    case EVENT_BLOCKED: return SOUND_BLOCKED;
    default: return SOUND_COUNT;
    }
}

Sound effect_of_item(unsigned events, const PartyState *party) {
    static const Sound uses[ITEM_COUNT] = {SOUND_COUNT, SOUND_GOO_DROPPED, SOUND_BOLT_SENT,
                                           SOUND_TURBO, SOUND_BUBBLE,      SOUND_ROCKET};
    if (events & EVENT_FROZEN) return party->hit_by == ITEM_GOO ? SOUND_GOOED : SOUND_ZAPPED;
    return events & EVENT_ITEM_USED ? uses[party->used] : SOUND_COUNT;
}
