#include "shared/language/retell.h"

#include <string.h>

#include "shared/base/buffer.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

#define PART_BREAK ": "
/* A format with fewer fixed bytes, such as "%s left.", would claim text that it did not make. */
enum { SLOTS_MAX = 4, FIXED_BYTES_MIN = 12 };

typedef struct {
    const char *format;
    size_t fixed_bytes;
    Bytes fillings[SLOTS_MAX];
    int filling_count;
} Match;

static const char *past_slot(const char *slot) {
    return slot + 1 + strspn(slot + 1, ".*0123456789") + 1;
}

/* Where `size` bytes of `words` next stand in `text`; the last words of a format must end it. */
static const char *find_words(const char *text, const char *words, size_t size) {
    for (size_t left = strlen(text); left >= size; text++, left--) {
        if (memcmp(text, words, size) == 0 && (words[size] || left == size)) return text;
        if (left == 0) break;
    }
    return NULL;
}

/* {0} unless `format` can have made `text`. */
static Match match_format(const char *format, const char *text) {
    Match match = {.format = format, .fixed_bytes = strcspn(format, "%")};
    if (strncmp(format, text, match.fixed_bytes) != 0) return (Match){0};
    text += match.fixed_bytes;
    for (format += match.fixed_bytes; *format;) {
        const char *words = past_slot(format);
        size_t size = strcspn(words, "%");
        const char *end = find_words(text, words, size);
        if (!end || match.filling_count == SLOTS_MAX) return (Match){0};
        match.fillings[match.filling_count++] = (Bytes){(const uint8_t *)text, (size_t)(end - text)};
        match.fixed_bytes += size;
        text = end + size;
        format = words + size;
    }
    return *text || match.fixed_bytes < FIXED_BYTES_MIN ? (Match){0} : match;
}

static Match best_match(const char *text) {
    Match best = {0};
    const char *format;
    for (unsigned i = 0; (format = language_original(language_chosen(), i)); i++) {
        Match match = match_format(format, text);
        if (match.fixed_bytes > best.fixed_bytes) best = match;
    }
    return best;
}

/* Each of these returns what is still to be retold. */
static const char *write_translation(Buffer *out, const Match *match) {
    const char *format = _(match->format);
    bool ends_in_cause = text_ends_with(match->format, PART_BREAK "%s") && text_ends_with(format, "%s");
    for (const Bytes *filling = match->fillings; filling < match->fillings + match->filling_count;
         filling++) {
        size_t size = strcspn(format, "%");
        buffer_append(out, format, size);
        format = past_slot(format + size);
        if (ends_in_cause && !*format) return (const char *)filling->data;
        buffer_append(out, filling->data, filling->size);
    }
    buffer_append(out, format, strlen(format));
    return "";
}

static const char *copy_part(Buffer *out, const char *text) {
    const char *end = strstr(text, PART_BREAK);
    size_t size = end ? (size_t)(end - text) + strlen(PART_BREAK) : strlen(text);
    buffer_append(out, text, size);
    return text + size;
}

Error retell(const char *english) {
    Buffer out = {0};
    while (*english) {
        Match match = best_match(english);
        english = match.format ? write_translation(&out, &match) : copy_part(&out, english);
    }
    Error told;
    TEXT_COPY(told.text, buffer_text(&out));
    buffer_free(&out);
    return told;
}
