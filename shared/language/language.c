#include "shared/language/language.h"

#include <stdint.h>
#include <string.h>

#include "shared/base/text.h"

/* Little-endian MO files, made by msgfmt during the build and therefore trusted. */
static const uint8_t german[] = {
#include "de.mo.inc"
};
static const uint8_t spanish[] = {
#include "es.mo.inc"
};

/* Which of a message's forms goes with a count: the Plural-Forms of a catalogue's header. */
typedef int PluralRule(long long count);

static int one_or_many(long long count) {
    return count != 1;
}

static const struct {
    const char *code, *name;
    const uint8_t *catalogue;
    PluralRule *plural;
} languages[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {"en", "English", NULL, one_or_many},
    [LANGUAGE_GERMAN] = {"de", "Deutsch", german, one_or_many},
    [LANGUAGE_SPANISH] = {"es", "Español", spanish, one_or_many},
};

static Language chosen;

/* Where an MO file's header gives its count of messages, and its two tables of lengths and offsets. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16 };

static uint32_t word_at(const uint8_t *catalogue, uint32_t offset) {
    const uint8_t *bytes = catalogue + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *text_at(const uint8_t *catalogue, uint32_t table, uint32_t index) {
    return (const char *)catalogue + word_at(catalogue, word_at(catalogue, table) + 8 * index + 4);
}

/* The first form of the translation, or NULL. The originals are sorted, and the empty one is the header's. */
static const char *look_up(Language language, const char *text) {
    const uint8_t *catalogue = languages[language].catalogue;
    if (!catalogue || !*text) return NULL;
    for (uint32_t low = 0, high = word_at(catalogue, MO_COUNT); low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(text, text_at(catalogue, MO_ORIGINALS, middle));
        if (order == 0) return text_at(catalogue, MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *translate(Language language, const char *text) {
    const char *found = look_up(language, text);
    return found ? found : text;
}

const char *translate_count(Language language, const char *one, const char *many, long long count) {
    const char *form = look_up(language, one);
    if (!form) return count == 1 ? one : many;
    for (int skipped = languages[language].plural(count); skipped > 0; skipped--) form += strlen(form) + 1;
    return form;
}

const char *language_original(Language language, unsigned index) {
    const uint8_t *catalogue = languages[language].catalogue;
    return catalogue && index < word_at(catalogue, MO_COUNT) ? text_at(catalogue, MO_ORIGINALS, index) : NULL;
}

const char *language_name(Language language) {
    return languages[language].name;
}

const char *language_code(Language language) {
    return languages[language].code;
}

int language_find(const char *locale) {
    char code[8];
    TEXT_COPY(code, locale);
    code[strcspn(code, "-_.@")] = '\0';
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        if (text_same_word(code, languages[language].code)) return language;
    return -1;
}

void language_choose(Language language) {
    chosen = language;
}

Language language_chosen(void) {
    return chosen;
}
