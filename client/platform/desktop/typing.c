#include "client/platform/typing.h"

/* Text input is off for steering, or an input method would take the keys. */
void typing_follow(const TypingField fields[], int count, const SDL_Rect *caret) {
    (void)fields;
    (void)count;
    if (caret) SDL_SetTextInputRect(caret);
    if (caret && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!caret && SDL_IsTextInputActive()) SDL_StopTextInput();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): a browser moves the caret. */
const char *typing_edit(const char *text, size_t *caret, TypingField field) {
    (void)text;
    (void)caret;
    (void)field;
    return NULL;
}

bool typing_has_touch_keyboard(void) {
    return SDL_HasScreenKeyboardSupport();
}
