/* What players type, made safe to store and show: names and chat in any script. */
#pragma once

#include "shared/base/digest.h"

enum {
    NAME_CHARACTERS = 24,
    NAME_SIZE = NAME_CHARACTERS * 4 + 1,
    CHAT_CHARACTERS = 200,
    CHAT_SIZE = CHAT_CHARACTERS * 4 + 1,
};

/* Drops invalid bytes, controls and invisible formatting, joins runs of space, trims, and keeps at most
 * `max_characters`. `out` holds 4 * max_characters + 1 bytes. Returns false if it had to cut. */
bool unicode_clean(char *out, size_t max_characters, const char *text);
bool unicode_is_valid(const char *text);
/* Appends a text file's contents as UTF-8, without the BOM that may mark them as UTF-8 or UTF-16. */
void unicode_append_file(Buffer *out, Bytes contents);
size_t unicode_length(const char *text);
/* Whether two names differ only in case or in how their characters are composed. */
bool unicode_same_name(const char *a, const char *b);
/* Equal for names that are the same in that sense. Folding is slow, so keep it for many comparisons. */
Digest unicode_name_key(const char *name);
/* Writes "NAME (NUMBER)", shortening the name so that the whole fits NAME_CHARACTERS. */
void unicode_number_name(char out[static NAME_SIZE], const char *name, int number);
