#include "shared/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/fixed.h"

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (uint8_t)c;
}

void text_copy(char *out, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && is_continuation(text[length])) length--;
    }
    memmove(out, text, length);
    out[length] = '\0';
}

/* The length of the printable character at `text`, or 0. */
static size_t printable_length(const char *text) {
    static const uint32_t smallest[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text[0];
    size_t length = lead < 0x7F   ? 1
                    : lead < 0xC0 ? 0
                    : lead < 0xE0 ? 2
                    : lead < 0xF0 ? 3
                    : lead < 0xF8 ? 4
                                  : 0;
    uint32_t code = length > 1 ? lead & (0x7FU >> length) : lead;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(text[i])) return 0;
        code = code << 6 | ((uint8_t)text[i] & 0x3F);
    }
    bool invalid = code < smallest[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF);
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return invalid || reorders ? 0 : length;
}

void text_make_printable(char *text) {
    while (*text) {
        size_t length = printable_length(text);
        if (length == 0) *text++ = '?';
        text += length;
    }
}

bool text_same_word(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); b++) a++;
    return *a == *b;
}

int text_find_word(const char *word, const char *const words[]) {
    for (int i = 0; words[i]; i++)
        if (text_same_word(word, words[i])) return i;
    return -1;
}

char *text_trim_any(char *text, const char *unwanted) {
    text += strspn(text, unwanted);
    size_t length = strlen(text);
    while (length > 0 && strchr(unwanted, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

char *text_trim(char *text) {
    return text_trim_any(text, " \t\r\n");
}

char *text_unquote(char *text) {
    size_t length = strlen(text);
    if (length < 2 || (*text != '"' && *text != '\'') || text[length - 1] != *text) return text;
    text[length - 1] = '\0';
    return text + 1;
}

void text_append_quoted(Buffer *out, const char *text) {
    buffer_append_byte(out, '"');
    for (; *text; text++) {
        if (*text == '"') buffer_append_byte(out, '"');
        buffer_append_byte(out, (uint8_t)*text);
    }
    buffer_append_byte(out, '"');
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && text_same_word(text + length - ending_length, ending);
}

int text_distance(const char *a, const char *b) {
    enum { LONGEST = 63 };
    int row[LONGEST + 1] = {0}, columns = 0;
    for (; columns < LONGEST && b[columns]; columns++) row[columns + 1] = columns + 1;
    for (int i = 0; i < LONGEST && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= columns; j++) {
            int replaced = diagonal + (lower(a[i]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_i32(replaced, min_i32(row[j], row[j - 1]) + 1);
        }
    }
    return row[columns];
}

bool text_to_u64(const char *text, uint64_t *value) {
    uint64_t sum = 0;
    if (!*text) return false;
    for (; *text; text++) {
        if (!is_digit(*text) || sum > (UINT64_MAX - (uint64_t)(*text - '0')) / 10) return false;
        sum = sum * 10 + (uint64_t)(*text - '0');
    }
    *value = sum;
    return true;
}

bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value) {
    bool negative = *text == '-';
    uint64_t magnitude;
    if (!text_to_u64(text + (negative || *text == '+'), &magnitude) || magnitude > INT64_MAX) return false;
    int64_t number = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (number < low || number > high) return false;
    *value = number;
    return true;
}

bool text_to_thousandths(const char *text, int64_t *value) {
    bool negative = *text == '-', has_digit = false;
    int64_t sum = 0;
    for (text += negative || *text == '+'; is_digit(*text); text++) {
        if (sum > INT64_MAX / 100) return false;
        sum = sum * 10 + (*text - '0') * 1000;
        has_digit = true;
    }
    if (*text == '.') {
        for (int weight = 100; is_digit(*++text); weight /= 10) {
            if (weight == 0 && *text != '0') return false;
            sum += (*text - '0') * weight;
            has_digit = true;
        }
    }
    *value = negative ? -sum : sum;
    return has_digit && *text == '\0';
}

void text_append_decimal(Buffer *out, int64_t value, int places) {
    int64_t scale = 1, magnitude = value < 0 ? -value : value;
    for (int i = 0; i < places; i++) scale *= 10;
    buffer_printf(out, "%s%" PRId64 ".%0*" PRId64, value < 0 ? "-" : "", magnitude / scale, places,
                  magnitude % scale);
}

void text_write_hex(char *out, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *out++ = "0123456789abcdef"[bytes[i] >> 4];
        *out++ = "0123456789abcdef"[bytes[i] & 15];
    }
    *out = '\0';
}

TimeText text_of_ticks(uint32_t ticks) {
    TimeText time;
    uint32_t seconds = ticks / TICKS_PER_SECOND;
    uint32_t hundredths = (ticks % TICKS_PER_SECOND * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%" PRIu32 ":%02" PRIu32 ".%02" PRIu32, seconds / 60, seconds % 60,
             hundredths);
    return time;
}
