/* The window is the page's canvas, whose size the style sheet decides. */
#include "client/platform/window.h"

#include <stdlib.h>

#include "client/platform/web/browser.h"
#include "shared/base/buffer.h"

bool window_open(Window *window, WindowShape shape, Error *error) {
    *window = (Window){0};
    browser_take_over_page(); /* Before SDL, so as to see each key first. */
    browser_accept_drops(FILE_SIZE_MAX);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(error, "cannot start: %s", SDL_GetError());
    SDL_StopTextInput();
    window->handle = SDL_CreateWindow("Hoprace", 0, 0, shape.width, shape.height,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED);
    if (window->handle && !window->renderer)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer) return fail(error, "this browser cannot draw the game: %s", SDL_GetError());
    window_sync(window, &(WindowShape){0});
    return true;
}

void window_close(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_sync(Window *window, WindowShape *shape) {
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    window->handheld = browser_is_touched() || width < WINDOW_WIDTH_MIN || height < WINDOW_HEIGHT_MIN;
    browser_unsafe_margins(&window->unsafe.left);
    char *dropped = browser_take_drop();
    if (dropped) SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(dropped)}});
    free(dropped); /* NOLINT(clang-analyzer-unix.Malloc): the event's reader frees the copy. */
    shape->fullscreen = browser_follow_fullscreen(shape->fullscreen);
}

bool window_is_visible(const Window *window) {
    return !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_HIDDEN);
}

void window_set_steering(Window *window, bool steering) {
    (void)window;
    SDL_ShowCursor(steering ? SDL_DISABLE : SDL_ENABLE);
}

void window_name_focus(Window *window, const char *label) {
    (void)window;
    browser_name_focus(label);
}
