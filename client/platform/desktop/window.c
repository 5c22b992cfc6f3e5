#include "client/platform/window.h"

#include <SDL_image.h>

#include "shared/base/fixed.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Hoprace");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(error, "cannot open a window: %s", SDL_GetError());
    SDL_StopTextInput();
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool invisible = text_same_word(driver, "offscreen") || text_same_word(driver, "dummy");
    return !invisible || (asked && *asked) ||
           fail(error, "there is no display to open a window on; hoprace-server and hoprace-cli need none");
}

static void set_icon(SDL_Window *handle) {
    Path path = process_asset_path("art/icon.svg");
    SDL_Surface *icon = IMG_Load(path.text);
    if (icon) SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}

/* The size may have been saved on a larger screen. */
static SDL_Point size_that_fits(WindowShape shape) {
    SDL_Rect screen;
    if (text_same_word(SDL_GetCurrentVideoDriver(), "dummy") || SDL_GetDisplayUsableBounds(0, &screen) != 0)
        return (SDL_Point){shape.width, shape.height};
    return (SDL_Point){min_i32(shape.width, screen.w), min_i32(shape.height, screen.h)};
}

bool window_open(Window *window, WindowShape shape, Error *error) {
    *window = (Window){0};
    if (!start_video(error)) return false;
    SDL_Point size = size_that_fits(shape);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (shape.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    window->handle =
        SDL_CreateWindow("Hoprace", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (!window->handle) return fail(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    window->renderer =
        SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer) window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer) return fail(error, "cannot draw in the window: %s", SDL_GetError());
    set_icon(window->handle);
    return true;
}

void window_close(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_sync(Window *window, WindowShape *shape) {
    Uint32 flags = SDL_GetWindowFlags(window->handle);
    if (shape->fullscreen != !!(flags & SDL_WINDOW_FULLSCREEN)) {
        if (SDL_SetWindowFullscreen(window->handle, shape->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) !=
            0)
            shape->fullscreen = !shape->fullscreen;
    } else if (!(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED))) {
        SDL_GetWindowSize(window->handle, &shape->width, &shape->height);
    }
}

bool window_is_visible(const Window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

void window_set_steering(Window *window, bool steering) {
    (void)window;
    SDL_ShowCursor(steering ? SDL_DISABLE : SDL_ENABLE);
}

void window_name_focus(Window *window, const char *label) {
    (void)window;
    (void)label;
}
