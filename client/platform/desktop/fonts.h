/* The installed fonts, best first, opened as characters need them. Sizes are in pixels. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "client/draw/lettering.h"

typedef struct {
    FT_Face face; /* Borrowed: reference it to keep it past the next call. NULL if its file is unreadable. */
    float scale;  /* From the face's size to the wanted one: a font of bitmaps has only its own. */
    bool light;   /* Many scripts have no bold face. */
} Font;

/* For the grapheme at `text`: the first that has all of it, or the very first, whose box then stands in. */
Font fonts_choose(Fonts *fonts, const char *text, int size);

/* Shaping is too slow to repeat in every frame. */
typedef struct {
    uint64_t key;
    float width;
} Measure;

/* Where the width for `key` is kept. It is another's unless the keys are equal. */
Measure *fonts_measure(Fonts *fonts, uint64_t key);
