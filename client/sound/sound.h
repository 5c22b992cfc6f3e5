/* The names of every sound effect and piece of music. */
#pragma once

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

typedef enum { MUSIC_NONE, MUSIC_MENU, MUSIC_CLIMB, MUSIC_RUN, MUSIC_COUNT } Music;
