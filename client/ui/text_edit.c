#include "client/ui/text_edit.h"

#include <string.h>
#include <utf8proc.h>

#include "shared/base/graphemes.h"
#include "shared/base/unicode.h"

static size_t grapheme_before(const char *text, size_t at) {
    size_t start = 0;
    for (size_t next = 0; next < at; next += grapheme_size(text + next)) start = next;
    return start;
}

static void erase(TextEdit *edit, size_t from, size_t to) {
    memmove(edit->text + from, edit->text + to, strlen(edit->text + to) + 1);
    edit->caret = from;
}

static void insert_character(TextEdit *edit, utf8proc_int32_t character) {
    if (character == '\n' || character == '\t') character = ' ';
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_CC ||
        (category == UTF8PROC_CATEGORY_CF && !character_is_glue(character)))
        return;
    utf8proc_uint8_t bytes[4];
    size_t size = (size_t)utf8proc_encode_char(character, bytes);
    char *at = edit->text + edit->caret;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, size);
    edit->caret += size;
}

void text_edit_insert(TextEdit *edit, const char *typed) {
    if (edit->selected) erase(edit, 0, strlen(edit->text));
    edit->selected = false;
    while (*typed && unicode_length(edit->text) < edit->max_characters) {
        utf8proc_int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)typed, -1, &character);
        if (size > 0) insert_character(edit, character);
        typed += size > 0 ? size : 1;
    }
}

void text_edit_press(TextEdit *edit, EditKey key) {
    size_t end = strlen(edit->text);
    size_t from = edit->selected ? 0 : grapheme_before(edit->text, edit->caret);
    size_t to = edit->selected ? end : edit->caret + grapheme_size(edit->text + edit->caret);
    switch (key) {
    case EDIT_LEFT: edit->caret = from; break;
    case EDIT_RIGHT: edit->caret = to; break;
    case EDIT_HOME: edit->caret = 0; break;
    case EDIT_END:
    case EDIT_SELECT_ALL: edit->caret = end; break;
    case EDIT_BACKSPACE: erase(edit, from, edit->selected ? end : edit->caret); break;
    case EDIT_DELETE: erase(edit, edit->selected ? 0 : edit->caret, to); break;
    }
    edit->selected = key == EDIT_SELECT_ALL && end > 0;
}
