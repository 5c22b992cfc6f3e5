/* The racers' looks. Any number names a character: it wraps around. */
#pragma once

#include "client/draw/canvas.h"
#include "client/view/cast.h"

typedef enum {
    ACT_IDLE,
    ACT_WALK,
    ACT_RISE,
    ACT_DROP,
    ACT_JUMP,
    ACT_FALL,
    ACT_HIT,
    ACT_CHEER,
} Act;

/* "Pip". */
const char *character_name(int character);
Color character_color(int character);

/* Plays `act` as it looks `age` seconds in. The feet stand on the bottom of the square `box`; ears, tails and
 * the like may reach a quarter beyond its sides and half beyond its top. */
void character_draw(Canvas *canvas, int character, Act act, float age, Rect box, SpriteStyle style);
/* A small portrait, for lists. */
void character_draw_badge(Canvas *canvas, int character, Vec centre, float diameter);
