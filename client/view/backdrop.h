/* The sky and the distant scenery, behind menus and races. */
#pragma once

#include "client/view/themes.h"

/* In canvas units. */
typedef struct {
    Theme theme;
    Rect area;
    float horizon;  /* The y on which the nearest scenery stands before any scrolling. */
    Vec scroll;     /* How far the camera has travelled, right and up. */
    float lateness; /* From 0, morning, to 1, night. */
    float seconds;  /* Clouds drift and stars twinkle as it grows. */
} Vista;

void backdrop_draw(Canvas *canvas, const Vista *vista);
/* A strip of the theme's ground across `area`, which sets its height. */
void backdrop_draw_meadow(Canvas *canvas, Theme theme, Rect area);

/* Covers the canvas with a landscape. Characters can stand BACKDROP_GROUND_HEIGHT above its bottom. */
enum { BACKDROP_GROUND_HEIGHT = 56 };
void backdrop_draw_menu(Canvas *canvas, float seconds);
