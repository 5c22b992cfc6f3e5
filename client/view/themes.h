/* How each theme colours the distance. Its pictures are sprites named after it, such as "dunes_platform". */
#pragma once

#include "client/draw/canvas.h"
#include "shared/level/level.h"

enum { SKY_TOP, SKY_MIDDLE, SKY_BOTTOM, FAR_LAND, MIDDLE_LAND, NEAR_LAND, CLOUDS, SHADE_COUNT };
enum { HOURS = 6 };

/* Specks in the air, behind the level. */
typedef struct {
    int count;
    Vec speed; /* In canvas units a second. */
    uint32_t color;
} Weather;

typedef struct {
    uint32_t shades[HOURS][SHADE_COUNT]; /* From the start of a race to its finish. */
    bool roofed;                         /* No sun, moon, stars or wind. */
    Weather weather;
} ThemeLook;

extern const ThemeLook THEME_LOOKS[THEME_COUNT];

/* The name of the theme's own picture for `sprite`, if it has one. */
const char *themed(const Canvas *canvas, Theme theme, const char *sprite);
