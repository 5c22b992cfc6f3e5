#include "client/draw/mask.h"

#include "client/draw/pixels.h"
#include "shared/base/memory.h"

/* As shares of the font's size. */
#define LINE_HEIGHT 1.5F
#define BASELINE 1.1F
/* The widest texture that every renderer takes. */
enum { WIDTH_MAX = 8192 };

Mask mask_for_line(int width, int size, int outline) {
    Mask mask = {.width = SDL_min(width + 2 * outline, WIDTH_MAX),
                 .height = (int)lroundf((float)size * LINE_HEIGHT) + 2 * outline,
                 .baseline = outline + (int)lroundf((float)size * BASELINE)};
    mask.alpha = NEW_ARRAY(uint8_t, (size_t)mask.width * (size_t)mask.height);
    return mask;
}

static bool holds(const Mask *mask, int x, int y) {
    return x >= 0 && x < mask->width && y >= 0 && y < mask->height;
}

void mask_cover(Mask *mask, int x, int y, uint8_t alpha) {
    if (!holds(mask, x, y)) return;
    uint8_t *pixel = &mask->alpha[(ptrdiff_t)y * mask->width + x];
    if (alpha > *pixel) *pixel = alpha;
}

void mask_color(Mask *mask, int x, int y, uint32_t pixel) {
    if (!holds(mask, x, y) || pixel >> 24 == 0) return;
    if (!mask->colors) mask->colors = NEW_ARRAY(uint32_t, (size_t)mask->width * (size_t)mask->height);
    mask->colors[(ptrdiff_t)y * mask->width + x] = pixel;
    mask_cover(mask, x, y, (uint8_t)(pixel >> 24));
}

static bool on_edge(const Mask *mask, int x, int y) {
    const uint8_t *at = &mask->alpha[(ptrdiff_t)y * mask->width + x];
    return *at >= 64 && (at[-1] < 255 || at[1] < 255 || at[-mask->width] < 255 || at[mask->width] < 255);
}

/* Rolls a disc along the letters' edges. A pixel that is only partly covered reaches that much less far. */
static void spread(const Mask *letters, int radius, Mask *out) {
    for (int y = 1; y < letters->height - 1; y++) {
        for (int x = 1; x < letters->width - 1; x++) {
            if (!on_edge(letters, x, y)) continue;
            float reach = (float)radius + (float)letters->alpha[(ptrdiff_t)y * letters->width + x] / 255;
            for (int dy = -radius; dy <= radius; dy++) {
                for (int dx = -radius; dx <= radius; dx++) {
                    float depth = reach - sqrtf((float)(dx * dx + dy * dy));
                    if (depth > 0) mask_cover(out, x + dx, y + dy, depth >= 1 ? 255 : (uint8_t)(255 * depth));
                }
            }
        }
    }
}

/* As RGB. A pixel that is only partly covered shows the outline beneath it. */
static uint32_t shade(Color color, uint8_t alpha, int outline) {
    return color_packed(outline > 0 ? color_mix(COLOR_INK, color, (float)alpha / 255) : color) >> 8;
}

static SDL_Surface *paint(const Mask *letters, Color color, int outline) {
    SDL_Surface *surface = pixels_create(letters->width, letters->height);
    if (!surface) return NULL;
    Mask ink = *letters;
    ink.alpha = NEW_ARRAY(uint8_t, (size_t)ink.width * (size_t)ink.height);
    if (outline > 0) spread(letters, outline, &ink);

    uint32_t shades[256];
    for (int i = 0; i < 256; i++) shades[i] = shade(color, (uint8_t)i, outline);
    for (int y = 0, i = 0; y < ink.height; y++) {
        for (int x = 0; x < ink.width; x++, i++) {
            uint32_t own = letters->colors ? letters->colors[i] : 0;
            uint8_t alpha = letters->alpha[i];
            pixels_row(surface, y)[x] = (uint32_t)SDL_max(alpha, ink.alpha[i]) << 24 |
                                        (own ? shade(COLOR_HEX(own), alpha, outline) : shades[alpha]);
        }
    }
    free(ink.alpha);
    return surface;
}

SDL_Surface *mask_paint(Mask *letters, Color color, int outline) {
    SDL_Surface *surface = paint(letters, color, outline);
    free(letters->alpha);
    free(letters->colors);
    *letters = (Mask){0};
    return surface;
}
