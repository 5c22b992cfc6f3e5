#include "shared/base/graphemes.h"

#include <string.h>
#include <utf8proc.h>

enum {
    NON_JOINER = 0x200C,
    JOINER = 0x200D,
    FIRST_SELECTOR = 0xFE00,
    EMOJI_SELECTOR = 0xFE0F,
};

size_t character_read(const char *text, int32_t *character) {
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, character);
    if (size > 0) return (size_t)size;
    *character = '?';
    return 1;
}

bool character_is_glue(int32_t character) {
    return character == NON_JOINER || character == JOINER ||
           (character >= FIRST_SELECTOR && character <= EMOJI_SELECTOR);
}

size_t grapheme_size(const char *text) {
    if (!*text) return 0;
    int32_t last, next, state = 0;
    size_t size = character_read(text, &last);
    for (; text[size]; last = next) {
        size_t step = character_read(text + size, &next);
        if (utf8proc_grapheme_break_stateful(last, next, &state)) break;
        size += step;
    }
    return size;
}

const char *graphemes_middle(const char *text) {
    const char *middle = text + strlen(text) / 2;
    while (text < middle) text += grapheme_size(text);
    return text;
}

/* Narrow pictographs, such as © and ♥, are text unless a selector or a skin tone follows. */
bool grapheme_is_emoji(const char *text) {
    int32_t first, second = 0;
    size_t size = character_read(text, &first);
    if (first && text[size]) character_read(text + size, &second);
    const utf8proc_property_t *property = utf8proc_get_property(first);
    return second == EMOJI_SELECTOR || property->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
           (property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
            (property->charwidth == 2 || size < grapheme_size(text)));
}

bool graphemes_have_emoji(const char *text) {
    for (const char *at = text; *at; at++) {
        bool plain = (uint8_t)at[0] < 0x80 && (uint8_t)at[1] < 0x80, continues = (*at & 0xC0) == 0x80;
        if (!plain && !continues && grapheme_is_emoji(at)) return true;
    }
    return false;
}

bool graphemes_run_leftward(const char *text) {
    int lead = 0;
    for (int32_t character; *text;) {
        text += character_read(text, &character);
        int direction = utf8proc_get_property(character)->bidi_class;
        lead += (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) -
                (direction == UTF8PROC_BIDI_CLASS_L);
    }
    return lead > 0;
}
