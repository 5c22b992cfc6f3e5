#include "client/draw/lettering.h"

#include <string.h>
#include <utf8proc.h>

#include "client/draw/mask.h"
#include "client/draw/pixels.h"
#include "client/platform/desktop/fonts.h"

/* As a share of the font's size. */
#define THICKENING 0.035F

typedef enum { SCRIPT_LEFT_TO_RIGHT, SCRIPT_HEBREW, SCRIPT_ARABIC } Script;

/* Characters that one font shapes together. */
typedef struct {
    char text[LETTERING_SIZE];
    TTF_Font *font;
    float thickening; /* In pixels, so that a light face does not look frail beside the bold ones. */
} Run;

static size_t decode(const char *text, int32_t *character) {
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, character);
    if (length > 0) return (size_t)length;
    *character = '?';
    return 1;
}

static Script script_of(int32_t character) {
    switch (utf8proc_get_property(character)->bidi_class) {
    case UTF8PROC_BIDI_CLASS_R: return SCRIPT_HEBREW;
    case UTF8PROC_BIDI_CLASS_AL: return SCRIPT_ARABIC;
    default: return SCRIPT_LEFT_TO_RIGHT;
    }
}

static bool is_mark(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

/* Accents stay with their letter, and a space between right-to-left words keeps them in order. */
static bool continues_run(const Fonts *fonts, const char *text, int face, Script script) {
    int32_t character, following;
    size_t length = decode(text, &character);
    if (is_mark(character) && fonts_face_has(fonts, face, character)) return true;
    if (character == ' ' && script != SCRIPT_LEFT_TO_RIGHT) {
        decode(text + length, &following);
        return script_of(following) == script;
    }
    return script_of(character) == script && fonts_face_for(fonts, character) == face;
}

/* Reads the run at `*text` and moves past it. False at the end. */
static bool next_run(Fonts *fonts, const char **text, int size, Run *run) {
    const char *start = *text;
    if (!*start) return false;
    int32_t character;
    size_t length = decode(start, &character);
    int face = fonts_face_for(fonts, character);
    Script script = script_of(character);
    while (start[length] && length + 4 < sizeof run->text &&
           continues_run(fonts, start + length, face, script))
        length += decode(start + length, &character);
    memcpy(run->text, start, length);
    run->text[length] = '\0';
    *text += length;

    run->thickening = fonts_face_is_light(fonts, face) ? THICKENING * (float)size : 0;
    run->font = fonts_get(fonts, face, size);
    if (run->font) {
        static const char *const tags[] = {"Zzzz", "Hebr", "Arab"};
        TTF_SetFontScriptName(run->font, tags[script]);
        TTF_SetFontDirection(run->font,
                             script == SCRIPT_LEFT_TO_RIGHT ? TTF_DIRECTION_LTR : TTF_DIRECTION_RTL);
    }
    return true;
}

static int run_width(const Run *run) {
    int width = 0;
    if (run->font) TTF_SizeUTF8(run->font, run->text, &width, NULL);
    return width;
}

int lettering_width(Fonts *fonts, const char *text, int size) {
    int width = 0;
    for (Run run; next_run(fonts, &text, size, &run);) width += run_width(&run);
    return width;
}

size_t lettering_fit(Fonts *fonts, const char *text, int size, int width) {
    size_t length = 0;
    while (text[length] && text[length] != '\n' && length + 8 < LETTERING_SIZE) {
        int32_t character;
        size_t step = decode(text + length, &character);
        TTF_Font *font = fonts_get(fonts, fonts_face_for(fonts, character), size);
        int advance = 0;
        if (font) TTF_GlyphMetrics32(font, (uint32_t)character, NULL, NULL, NULL, NULL, &advance);
        width -= advance;
        if (width < 0) break;
        length += step;
    }
    return length;
}

static void stamp(Mask *mask, const SDL_Surface *glyphs, int left, int top, float strength) {
    for (int y = 0; y < glyphs->h; y++)
        for (int x = 0; x < glyphs->w; x++)
            mask_cover(mask, left + x, top + y,
                       (uint8_t)fminf(255, (float)(pixels_row(glyphs, y)[x] >> 24) * strength));
}

static void cover_with_run(Mask *mask, const Run *run, int left) {
    if (!run->font) return;
    SDL_Surface *glyphs = TTF_RenderUTF8_Blended(run->font, run->text, (SDL_Color){255, 255, 255, 255});
    int top = mask->baseline - TTF_FontAscent(run->font), shifts = (int)run->thickening;
    /* Whole pixels are added by shifting, and the rest by darkening the edges. */
    for (int dy = 0; glyphs && dy <= shifts; dy++)
        for (int dx = 0; dx <= shifts; dx++)
            stamp(mask, glyphs, left + dx, top - dy, 1 + run->thickening - (float)shifts);
    SDL_FreeSurface(glyphs);
}

SDL_Surface *lettering_rasterise(Fonts *fonts, const char *text, int size, Color color, int outline) {
    int width = lettering_width(fonts, text, size);
    if (width <= 0) return NULL;
    Mask letters = mask_for_line(width, size, outline);
    int left = outline;
    for (Run run; next_run(fonts, &text, size, &run); left += run_width(&run))
        cover_with_run(&letters, &run, left);
    return mask_paint(&letters, color, outline);
}
