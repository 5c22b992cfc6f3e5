/* How much of each pixel a line of text covers, and the picture that is painted from that. */
#pragma once

#include <SDL.h>

#include "client/draw/palette.h"

typedef struct {
    uint8_t *alpha;   /* Owned, row by row. */
    uint32_t *colors; /* Likewise, as ARGB, where emoji are; NULL if there are none. */
    int width, height, baseline;
} Mask;

/* Empty, for text of this width and font size, which starts `outline` pixels from its left. */
Mask mask_for_line(int width, int size, int outline);
/* Ignores a pixel outside it. */
void mask_cover(Mask *mask, int x, int y, uint8_t alpha);
/* The same for a pixel that keeps its own colour, as ARGB. */
void mask_color(Mask *mask, int x, int y, uint32_t pixel);
/* Frees the mask. The caller frees the result, which is NULL if it is too large to make. */
SDL_Surface *mask_paint(Mask *letters, Color color, int outline);
