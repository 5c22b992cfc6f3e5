/* The game's window, its renderer, and the pace of its frames. */
#pragma once

#include "client/profile/settings.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    uint64_t frame_due_us;
} Window;

/* Starts SDL. Falls back to the software renderer. Close it either way. */
bool window_open(Window *window, const Settings *settings, Error *error);
void window_close(Window *window);

/* Applies the fullscreen setting, and notes the window's size for next time. */
void window_sync_settings(Window *window, Settings *settings);
bool window_is_visible(const Window *window);
/* Sleeps until the next frame is due. Vsync alone will not do: it does not hold back a hidden window, and the
 * software renderer only claims to have it. */
void window_wait_for_frame(Window *window);
