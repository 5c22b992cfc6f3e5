/* The text field: typing, pasting, input methods, and a keyboard on the screen for pads. */
#pragma once

#include "client/ui/ui.h"

typedef struct {
    const char *label; /* Shown while it is empty. */
    char *text;        /* Holds 4 * max_characters + 1 bytes. */
    size_t max_characters;
    bool secret;
} Field;

typedef enum { FIELD_RESTING, FIELD_FOCUSED, FIELD_SUBMITTED } FieldState;

FieldState ui_field(Ui *ui, Rect box, Field field);
