#include "client/platform/storage.h"

#include <SDL.h>

#include "shared/base/text.h"

bool storage_usual_folder(Path *folder, Error *error) {
    char *usual = SDL_GetPrefPath("", "hoprace");
    if (!usual)
        return fail(error, "no folder for your settings (%s); name one with --profile", SDL_GetError());
    TEXT_COPY(folder->text, usual);
    SDL_free(usual);
    return true;
}

/* Here the profile is a folder, which the player copies files to and from. */
void storage_export(const char *path) {
    (void)path;
}

void storage_ask_import(void) {
}

bool storage_take_import(Buffer *out) {
    (void)out;
    return false;
}
