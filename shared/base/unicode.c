#include "shared/base/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/text.h"

enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D, STACKED_MARKS_MAX = 4 };

/* The Hangul fillers, the empty Braille cell and the null notehead count as letters or symbols. */
static bool draws_nothing(utf8proc_int32_t code) {
    return code == 0x115F || code == 0x1160 || code == 0x3164 || code == 0xFFA0 || code == 0x2800 ||
           code == 0x1D159;
}

static bool is_space(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return (code >= '\t' && code <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP || draws_nothing(code);
}

static bool is_hidden(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

/* Marks and joiners are part of spelling in many scripts, but mean nothing without a letter before them. */
static bool is_attached(utf8proc_int32_t code) {
    return code == ZERO_WIDTH_JOINER || code == ZERO_WIDTH_NON_JOINER ||
           utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
}

bool unicode_clean(char *out, size_t max_characters, const char *text) {
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text, *end = at + strlen(text);
    size_t characters = 0, stacked = 0;
    bool space_due = false;
    for (*out = '\0'; at < end; *out = '\0') {
        utf8proc_int32_t code;
        utf8proc_ssize_t length = utf8proc_iterate(at, end - at, &code);
        at += length > 0 ? length : 1;
        if (length <= 0) continue;
        if (is_space(code)) {
            space_due = characters > 0;
            continue;
        }
        bool attached = is_attached(code);
        if (attached ? characters == 0 || space_due || stacked == STACKED_MARKS_MAX : is_hidden(code))
            continue;
        stacked = attached ? stacked + 1 : 0;
        characters += space_due ? 2 : 1;
        if (characters > max_characters) return false;
        if (space_due) *out++ = ' ';
        space_due = false;
        out += utf8proc_encode_char(code, (utf8proc_uint8_t *)out);
    }
    return true;
}

bool unicode_is_valid(const char *text) {
    utf8proc_int32_t code;
    for (utf8proc_ssize_t length; *text; text += length)
        if ((length = utf8proc_iterate((const uint8_t *)text, -1, &code)) < 0) return false;
    return true;
}

static void append_utf16(Buffer *out, Bytes text, bool big_endian) {
    int32_t high = 0;
    for (size_t at = 2; at + 1 < text.size; at += 2) {
        int32_t unit = text.data[at + !big_endian] << 8 | text.data[at + big_endian];
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = unit;
            continue;
        }
        uint8_t encoded[4];
        int32_t code = high ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)) : unit;
        buffer_append(out, encoded, (size_t)utf8proc_encode_char(code, encoded));
        high = 0;
    }
}

void unicode_append_file(Buffer *out, Bytes contents) {
    if (bytes_start_with(contents, "\xFF\xFE") || bytes_start_with(contents, "\xFE\xFF"))
        append_utf16(out, contents, contents.data[0] == 0xFE);
    else if (bytes_start_with(contents, "\xEF\xBB\xBF"))
        buffer_append(out, contents.data + 3, contents.size - 3);
    else
        buffer_append(out, contents.data, contents.size);
}

size_t unicode_length(const char *text) {
    size_t length = 0;
    for (; *text; text++) length += ((unsigned char)*text & 0xC0) != 0x80;
    return length;
}

Digest unicode_name_key(const char *name) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
    Digest key = digest_of(bytes_of_text(folded ? folded : name));
    free(folded);
    return key;
}

bool unicode_same_name(const char *a, const char *b) {
    return digest_equal(unicode_name_key(a), unicode_name_key(b));
}

void unicode_number_name(char out[static NAME_SIZE], const char *name, int number) {
    char suffix[16];
    size_t suffix_length = (size_t)snprintf(suffix, sizeof suffix, " (%d)", number);
    unicode_clean(out, NAME_CHARACTERS - suffix_length, name);
    memcpy(out + strlen(out), suffix, suffix_length + 1);
}
