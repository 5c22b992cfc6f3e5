/* Surfaces in the one format that the view works in: 32-bit ARGB with straight alpha. The caller frees them,
 * and gets NULL for one that is too large to make. */
#pragma once

#include <SDL.h>

#include "client/draw/palette.h"

/* Transparent. */
SDL_Surface *pixels_create(int width, int height);
/* Frees `surface`, which may be NULL, and returns its picture in our format. */
SDL_Surface *pixels_adopt(SDL_Surface *surface);
/* Averages when it shrinks, and keeps pixel art crisp when it grows. */
SDL_Surface *pixels_resized(const SDL_Surface *surface, int width, int height);
/* Frees `surface`, which may be NULL, and returns its picture no wider than `width`. */
SDL_Surface *pixels_narrow(SDL_Surface *surface, int width);
void pixels_mirror(SDL_Surface *surface);
/* The smallest rectangle that holds every pixel that is not transparent. */
SDL_Rect pixels_content(const SDL_Surface *surface);
/* A copy whose colours are multiplied by those of `tint`. */
SDL_Surface *pixels_tinted(const SDL_Surface *surface, Color tint);

static inline uint32_t *pixels_row(const SDL_Surface *surface, int y) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}
