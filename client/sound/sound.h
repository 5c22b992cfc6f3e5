/* The names of every sound effect and piece of music. */
#pragma once

#include "shared/level/level.h"

typedef enum {
    SOUND_BOUNCE,
    SOUND_PERFECT,
    SOUND_SPRING,
    SOUND_CRUMBLE,
    SOUND_WRAP,
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_COIN,
    SOUND_CHECKPOINT,
    SOUND_HIT,
    SOUND_DEATH,
    SOUND_RESPAWN,
    SOUND_DIVE,
    SOUND_STOMP,
    SOUND_LAUNCH,
    SOUND_DASH,
    SOUND_WALL_JUMP,
    SOUND_SURGE,
    SOUND_ITEM_GOT,
    SOUND_GOO_DROPPED,
    SOUND_BOLT_SENT,
    SOUND_TURBO,
    SOUND_BUBBLE,
    SOUND_ROCKET,
    SOUND_WARNING,
    SOUND_GOOED,
    SOUND_ZAPPED,
    SOUND_BLOCKED,
    SOUND_FINISH,
    SOUND_COUNTDOWN, /* Each of 3, 2 and 1. */
    SOUND_GO,
    SOUND_CLOCK, /* Each of the finishing window's last seconds. */
    SOUND_PODIUM,
    SOUND_RECORD,
    SOUND_GAME_OVER,
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_MENU_REFUSE,
    SOUND_PLAYER_JOINED,
    SOUND_CHAT,
    SOUND_COUNT
} Sound;

typedef enum {
    MUSIC_NONE,
    MUSIC_MENU,
    MUSIC_CLIMB, /* From here on, each theme's for each mode. */
    MUSIC_RUN,
    MUSIC_COUNT = MUSIC_CLIMB + THEME_COUNT * MODE_COUNT
} Music;

static inline Music music_of_level(const Level *level) {
    return (Music)(MUSIC_CLIMB + level->labels.theme * MODE_COUNT + level->mode);
}
