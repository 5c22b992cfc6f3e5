/* The editing behind a text field: a caret in a line of UTF-8. The caller owns the text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_BACKSPACE,
    EDIT_DELETE,
    EDIT_SELECT_ALL,
} EditKey;

typedef struct {
    char *text; /* Holds 4 * max_characters + 1 bytes. */
    size_t max_characters;
    size_t caret;  /* In bytes, between two characters. */
    bool selected; /* All of the text, so that typing replaces it. */
} TextEdit;

/* Inserts as much as fits. Line ends and tabs become spaces; other controls and invalid bytes are dropped. */
void text_edit_insert(TextEdit *edit, const char *typed);
void text_edit_press(TextEdit *edit, EditKey key);
