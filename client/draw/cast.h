/* Who the characters are. Their numbers are saved in profiles and replays, so the order never changes. */
#pragma once

#include "client/draw/palette.h"

enum { CAST_SIZE = 8 };

typedef struct {
    const char *id; /* Names its sheet and begins its sprites' names. */
    const char *name;
    Color color;
} CastMember;

/* Any number will do: it wraps around. */
const CastMember *cast_member(int character);
