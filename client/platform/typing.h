/* Text input. A desktop sends SDL's text events, and the game edits; a browser lays a real input over the
 * field, which brings up a phone's keyboard and does the editing itself. Either way Enter, Escape, Tab, Up
 * and Down come as SDL's keys. */
#pragma once

#include "client/platform/window.h"

/* In points. */
typedef struct {
    SDL_Rect box;
    bool secret;
} TypingField;

/* Whether tapping a field brings up a keyboard of the system's own. */
bool typing_has_touch_keyboard(void);
/* Every frame: all the fields that show, since a phone opens its keyboard only within the tap on one, and the
 * caret, or NULL if no field has the focus. */
void typing_follow(const TypingField fields[], int count, const SDL_Rect *caret);
/* Every frame, for the field that has the focus. Returns its whole new text, untrusted and borrowed until the
 * next call, or NULL if that has not changed. It may move `caret`, which is in bytes. */
const char *typing_edit(const char *text, size_t *caret, TypingField field);
