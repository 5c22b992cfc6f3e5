/* UTF-8 text as a reader sees it. A grapheme is a letter with its marks, or a whole emoji. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads one character and returns its size in bytes. An invalid byte reads as '?'. */
size_t character_read(const char *text, int32_t *character);
/* Joiners and variation selectors, which steer their neighbours and need no glyph. */
bool character_is_glue(int32_t character);

/* In bytes, of the first; 0 for empty text. */
size_t grapheme_size(const char *text);
/* Where the one nearest the middle begins. */
const char *graphemes_middle(const char *text);
/* Whether the first is meant as a picture in its own colours. */
bool grapheme_is_emoji(const char *text);
bool graphemes_have_emoji(const char *text);

/* Whether most of its letters run from right to left. The usual rule, that the first letter decides, would
 * turn round every sentence that starts with an Arabic name. */
bool graphemes_run_leftward(const char *text);
