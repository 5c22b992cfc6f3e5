/* Measures and rasterises one line of valid UTF-8, changing font wherever a character needs it. In pixels.
 * Fonts belong to the system, so each platform supplies this. */
#pragma once

#include "client/draw/palette.h"
#include "shared/base/error.h"
#include <SDL.h>

/* A longer line is cut, since no window could show it. */
enum { LETTERING_SIZE = 1024 };

typedef struct Fonts Fonts;

/* NULL only if the system has no usable font at all. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

int lettering_width(Fonts *fonts, const char *text, int size);
/* How many bytes of whole graphemes fit in `width`, up to the first '\n'. Errs toward fewer. */
size_t lettering_fit(Fonts *fonts, const char *text, int size, int width);
/* Capitals are centred on the height of the result, which the caller frees, and the text has `outline` pixels
 * of ink all round it. NULL if there is nothing to draw. */
SDL_Surface *lettering_rasterise(Fonts *fonts, const char *text, int size, Color color, int outline);
