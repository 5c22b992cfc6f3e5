#include "client/platform/typing.h"

#include <stdlib.h>

#include "client/platform/web/browser.h"

void typing_follow(const TypingField fields[], int count, const SDL_Rect *caret) {
    browser_forget_fields(caret != NULL);
    for (int i = 0; i < count; i++) browser_add_field(&fields[i].box.x, fields[i].secret);
}

const char *typing_edit(const char *text, size_t *caret, TypingField field) {
    static char *edited;
    free(edited);
    edited = browser_edit_field(&field.box.x, field.secret, text, caret);
    return edited;
}

bool typing_has_touch_keyboard(void) {
    return true;
}
