/* Who the characters are. Their numbers are saved in profiles and replays, so the order never changes. */
#pragma once

#include "client/draw/art.h"
#include "client/draw/palette.h"

enum { CAST_SIZE = 8 };

typedef struct {
    const char *name;
    Color color;
} CastMember;

/* Any number will do: it wraps around. */
const CastMember *cast_member(int character);
/* Names its sheet and begins its sprites' names. */
const char *cast_id(int character);

/* All of the game's art, as it is installed. */
ArtFiles cast_and_scenery(void);
