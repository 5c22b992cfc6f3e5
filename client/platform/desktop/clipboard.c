#include "client/platform/clipboard.h"

#include <SDL.h>

bool clipboard_copy(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

void clipboard_paste(Buffer *out) {
    char *text = SDL_GetClipboardText();
    if (text) buffer_printf(out, "%s", text);
    SDL_free(text);
}
