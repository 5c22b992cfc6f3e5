/* The game's window and its renderer. Its events are SDL's, in points: CSS pixels, in a browser. */
#pragma once

#include <SDL.h>

#include "shared/base/error.h"

enum { WINDOW_WIDTH_MIN = 640, WINDOW_HEIGHT_MIN = 480, WINDOW_SIDE_MAX = 16384 };

/* What the player has chosen. */
typedef struct {
    int width, height;
    bool fullscreen;
} WindowShape;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    /* window_sync() keeps these up to date. */
    bool handheld; /* It is worked by touch, or is smaller than the least size above. */
    struct {
        float left, top, right, bottom;
    } unsafe;              /* The margins, in points, that a notch or the system's own controls may cover. */
    uint64_t frame_due_us; /* The loop's. */
} Window;

/* Starts SDL. Falls back to the software renderer. Close it either way. */
bool window_open(Window *window, WindowShape shape, Error *error);
void window_close(Window *window);

/* Every frame: applies `fullscreen`, or undoes it if that fails, and notes the size for next time. */
void window_sync(Window *window, WindowShape *shape);
bool window_is_visible(const Window *window);
/* Every frame: while the player steers, the pointer is hidden. */
void window_set_steering(Window *window, bool steering);
/* Every frame: the label of the widget that has the focus, for a screen reader where one can be reached. */
void window_name_focus(Window *window, const char *label);
