/* A skin's images, decoded within its limit of pixels. */
#pragma once

#include <SDL.h>

#include "shared/base/buffer.h"

enum { SKIN_PIXELS_MAX = 64 << 20 }; /* For pages and frames together: 256 MiB. */

bool skin_spend_pixels(uint64_t *pixels_left, uint64_t pixels, Error *error);
/* A surface in the format of pixels.h, which the caller frees; or NULL. */
SDL_Surface *skin_page_decode(Bytes file, bool premultiplied, uint64_t *pixels_left, Error *error);
