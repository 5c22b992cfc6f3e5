/* The browser sets the text, so every script, and its shaping and direction, come at no cost in download. */
#include "client/draw/lettering.h"

#include <string.h>

#include "client/draw/mask.h"
#include "client/platform/web/browser.h"
#include "shared/base/graphemes.h"
#include "shared/base/memory.h"

enum { ADVANCES = 1024 };

typedef struct {
    int32_t character;
    int size;
    float width;
} Advance;

/* Paragraphs are wrapped anew in every frame, which is too many characters to ask the browser about. */
struct Fonts {
    Advance advances[ADVANCES];
};

Fonts *fonts_open(Error *error) {
    (void)error;
    return NEW(Fonts);
}

void fonts_close(Fonts *fonts) {
    free(fonts);
}

int lettering_width(Fonts *fonts, const char *text, int size) {
    (void)fonts;
    return (int)ceilf(browser_text_width(text, strlen(text), size));
}

static float grapheme_width(Fonts *fonts, const char *text, size_t length, int size) {
    int32_t character;
    if (character_read(text, &character) < length) return browser_text_width(text, length, size);
    Advance *advance = &fonts->advances[(character + 97 * size) % ADVANCES];
    if (advance->character != character || advance->size != size)
        *advance = (Advance){character, size, browser_text_width(text, length, size)};
    return advance->width;
}

size_t lettering_fit(Fonts *fonts, const char *text, int size, int width) {
    size_t length = 0;
    for (float room = (float)width; text[length] && text[length] != '\n';) {
        size_t step = grapheme_size(text + length);
        room -= grapheme_width(fonts, text + length, step, size);
        if (room < 0 || length + step + 8 > LETTERING_SIZE) break;
        length += step;
    }
    return length;
}

SDL_Surface *lettering_rasterise(Fonts *fonts, const char *text, int size, Color color, int outline) {
    int width = lettering_width(fonts, text, size);
    if (width <= 0) return NULL;
    Mask letters = mask_for_line(width, size, outline);
    if (graphemes_have_emoji(text))
        letters.colors = NEW_ARRAY(uint32_t, (size_t)letters.width * (size_t)letters.height);
    browser_draw_text(text, size, graphemes_run_leftward(text), outline, letters.baseline, letters.width,
                      letters.height, letters.alpha, letters.colors);
    return mask_paint(&letters, color, outline);
}
