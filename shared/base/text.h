/* Small jobs on C strings. None depends on the locale, and none cuts a UTF-8 character in two. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/buffer.h"

/* Copies as much as fits in `size` bytes with the NUL. */
void text_copy(char *out, size_t size, const char *text);
#define TEXT_COPY(array, text) text_copy((array), sizeof(array), (text))

/* Replaces control characters, direction overrides and invalid UTF-8 with '?'. */
void text_make_printable(char *text);

/* Ignores the case of ASCII letters. */
bool text_same_word(const char *a, const char *b);
/* The index of `word` in the NULL-ended `words`, in any case, or -1. */
int text_find_word(const char *word, const char *const words[]);
/* Cuts spaces, tabs and line ends off both ends, in place. */
char *text_trim(char *text);
/* The same for the bytes in `unwanted`. */
char *text_trim_any(char *text, const char *unwanted);
/* Cuts one pair of double or single quotes off its ends, in place. */
char *text_unquote(char *text);
/* Appends it in double quotes, with any of its own doubled. */
void text_append_quoted(Buffer *out, const char *text);
bool text_starts_with(const char *text, const char *start);
/* In any case. */
bool text_ends_with(const char *text, const char *ending);
/* How many single-letter edits turn `a` into `b`, for "did you mean". Looks at 63 bytes of each. */
int text_distance(const char *a, const char *b);

/* The whole of `text` as a decimal integer from `low` to `high`. */
bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value);
bool text_to_u64(const char *text, uint64_t *value);
/* A decimal with at most 3 significant places, in thousandths. */
bool text_to_thousandths(const char *text, int64_t *value);
/* Appends `value` / 10^`places`, with that many decimals. */
void text_append_decimal(Buffer *out, int64_t value, int places);

/* `out` holds 2 * size + 1 bytes. */
void text_write_hex(char *out, const uint8_t *bytes, size_t size);

typedef struct {
    char text[16];
} TimeText;

/* Ticks as "1:02.35". */
TimeText text_of_ticks(uint32_t ticks);
