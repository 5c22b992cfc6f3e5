/* A list of racers on a card of the HUD. */
#pragma once

#include "client/view/hud_parts.h"

typedef struct {
    const Entrant *entrant;
    int place; /* 0 shows none. */
    HudText figure;
    bool own, finished;
} HudRow;

/* Starts with its canvas, its column's width and whether rows have places. Measure every name that may come
 * to show, so that the rows keep one height all race. */
typedef struct {
    Canvas *canvas;
    float width;
    bool numbered;
    bool tall; /* A name needs two lines. */
} HudList;

enum { HUD_ROW_HEIGHT = 31 };

void hud_list_measure(HudList *list, const Entrant *entrant);
/* How many rows have room where `usual_rows` would with short names. */
int hud_list_capacity(const HudList *list, int usual_rows);
/* Draws a card at the top of `column`, with `heading` units free above the rows, and returns it. */
Rect hud_list_draw(const HudList *list, Rect *column, float heading, const HudRow rows[], int count);
