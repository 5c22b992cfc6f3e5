/* raqm orders and shapes a line, and FreeType draws its glyphs. */
#include "client/draw/lettering.h"

#include <raqm.h>
#include <string.h>
#include FT_OUTLINE_H

#include "client/draw/mask.h"
#include "client/draw/pixels.h"
#include "client/platform/desktop/fonts.h"
#include "shared/base/graphemes.h"

/* As a share of the font's size, so that a light face does not look frail beside the bold ones. */
#define THICKENING 0.035F
#define LOAD_FLAGS (FT_LOAD_TARGET_LIGHT | FT_LOAD_COLOR)

enum { PIXEL = 64 }; /* In FreeType's units. */

typedef struct {
    raqm_t *shaper;
    raqm_glyph_t *glyphs; /* From left to right. */
    size_t glyph_count;
    Font fonts[LETTERING_SIZE]; /* By character, as a glyph's cluster is. */
} ShapedLine;

static size_t decode(const char *text, size_t length, uint32_t characters[static LETTERING_SIZE]) {
    size_t count = 0;
    for (size_t at = 0; at < length && count < LETTERING_SIZE; count++)
        at += character_read(text + at, (int32_t *)&characters[count]);
    return count;
}

/* The first `length` bytes of `text`, into a zeroed line. Destroy its shaper afterwards. */
static void shape(ShapedLine *line, Fonts *fonts, const char *text, size_t length, int size) {
    uint32_t characters[LETTERING_SIZE];
    size_t count = decode(text, length, characters);
    line->shaper = raqm_create();
    if (!raqm_set_text(line->shaper, characters, count)) return;
    raqm_set_par_direction(line->shaper,
                           graphemes_run_leftward(text) ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR);
    raqm_set_freetype_load_flags(line->shaper, LOAD_FLAGS);
    for (size_t first = 0; first < count;) {
        Font font = fonts_choose(fonts, text, size);
        if (!font.face) return;
        size_t bytes = grapheme_size(text), span = SDL_min(decode(text, bytes, characters), count - first);
        raqm_set_freetype_face_range(line->shaper, font.face, first, span);
        while (span-- > 0) line->fonts[first++] = font;
        text += bytes;
    }
    if (raqm_layout(line->shaper)) line->glyphs = raqm_get_glyphs(line->shaper, &line->glyph_count);
}

static float in_pixels(const ShapedLine *line, const raqm_glyph_t *glyph, int units) {
    return (float)units / PIXEL * line->fonts[glyph->cluster].scale;
}

static float width_of(const ShapedLine *line) {
    float width = 0;
    for (size_t i = 0; i < line->glyph_count; i++)
        width += in_pixels(line, &line->glyphs[i], line->glyphs[i].x_advance);
    return width;
}

static float measure(Fonts *fonts, const char *text, size_t length, int size) {
    uint64_t key = (uint64_t)size;
    for (size_t i = 0; i < length; i++) key = (key * 0x9E3779B97F4A7C15U) ^ (key >> 29) ^ (uint8_t)text[i];
    Measure *known = fonts_measure(fonts, key);
    if (known->key != key) {
        ShapedLine line = {0};
        shape(&line, fonts, text, length, size);
        *known = (Measure){key, width_of(&line)};
        raqm_destroy(line.shaper);
    }
    return known->width;
}

int lettering_width(Fonts *fonts, const char *text, int size) {
    return (int)ceilf(measure(fonts, text, strlen(text), size));
}

size_t lettering_fit(Fonts *fonts, const char *text, int size, int width) {
    size_t length = 0;
    for (float used = 0; text[length] && text[length] != '\n';) {
        size_t step = grapheme_size(text + length);
        used += measure(fonts, text + length, step, size);
        if (used > (float)width || length + step + 8 > LETTERING_SIZE) break;
        length += step;
    }
    return length;
}

static const uint8_t *bitmap_row(const FT_Bitmap *bitmap, int y) {
    return bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
}

static void stamp_letter(Mask *mask, const FT_Bitmap *bitmap, int left, int top) {
    for (int y = 0; y < (int)bitmap->rows; y++)
        for (int x = 0; x < (int)bitmap->width; x++)
            mask_cover(mask, left + x, top + y, bitmap_row(bitmap, y)[x]);
}

static void stamp_picture(Mask *mask, const FT_Bitmap *bitmap, int left, int top, float scale) {
    SDL_Surface *whole = pixels_create((int)bitmap->width, (int)bitmap->rows);
    if (!whole) return;
    for (int y = 0; y < whole->h; y++) {
        const uint8_t *from = bitmap_row(bitmap, y); /* Blue, green, red and alpha, premultiplied. */
        for (int x = 0; x < whole->w; x++, from += 4) {
            uint32_t pixel = from[3];
            for (int i = 2; i >= 0; i--)
                pixel = pixel << 8 | SDL_min(from[i] * 255U / SDL_max(from[3], 1U), 255U);
            pixels_row(whole, y)[x] = pixel;
        }
    }
    SDL_Surface *picture =
        pixels_resized(whole, (int)ceilf((float)whole->w * scale), (int)ceilf((float)whole->h * scale));
    for (int y = 0; picture && y < picture->h; y++)
        for (int x = 0; x < picture->w; x++) mask_color(mask, left + x, top + y, pixels_row(picture, y)[x]);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(whole);
}

static void stamp_glyph(Mask *mask, const ShapedLine *line, const raqm_glyph_t *glyph, float pen, int size) {
    Font font = line->fonts[glyph->cluster];
    FT_GlyphSlot slot = glyph->ftface->glyph;
    float x = pen + in_pixels(line, glyph, glyph->x_offset), whole = floorf(x);
    if (FT_Load_Glyph(glyph->ftface, glyph->index,
                      LOAD_FLAGS | (FT_IS_SCALABLE(glyph->ftface) ? FT_LOAD_NO_BITMAP : 0)))
        return;
    if (slot->format == FT_GLYPH_FORMAT_OUTLINE) {
        if (font.light) FT_Outline_Embolden(&slot->outline, lroundf(THICKENING * (float)size * PIXEL));
        FT_Outline_Translate(&slot->outline, lroundf((x - whole) * PIXEL), 0);
    }
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return;
    int left = (int)(whole + roundf((float)slot->bitmap_left * font.scale));
    int top =
        mask->baseline - (int)lroundf(in_pixels(line, glyph, glyph->y_offset + slot->bitmap_top * PIXEL));
    if (slot->bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) stamp_letter(mask, &slot->bitmap, left, top);
    if (slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA)
        stamp_picture(mask, &slot->bitmap, left, top, font.scale);
}

SDL_Surface *lettering_rasterise(Fonts *fonts, const char *text, int size, Color color, int outline) {
    ShapedLine line = {0};
    shape(&line, fonts, text, strlen(text), size);
    int width = (int)ceilf(width_of(&line));
    SDL_Surface *surface = NULL;
    if (width > 0) {
        Mask letters = mask_for_line(width, size, outline);
        float pen = (float)outline;
        for (const raqm_glyph_t *glyph = line.glyphs; glyph < line.glyphs + line.glyph_count; glyph++) {
            stamp_glyph(&letters, &line, glyph, pen, size);
            pen += in_pixels(&line, glyph, glyph->x_advance);
        }
        surface = mask_paint(&letters, color, outline);
    }
    raqm_destroy(line.shaper);
    return surface;
}
