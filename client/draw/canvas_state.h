/* A canvas's insides, for the files that implement it. */
#pragma once

#include "client/draw/art.h"
#include "client/draw/canvas.h"
#include "client/draw/lettering.h"
#include "client/draw/texture_cache.h"

struct Canvas {
    SDL_Renderer *renderer;
    bool in_software;
    Art *art;
    Fonts *fonts;
    /* Apart, so that a stream of new text never pushes out the sprites, which are slow to make. */
    TextureCache *sprites, *lettering;
    int width, height; /* In pixels. */
    CanvasDevice device;
    float density; /* Pixels to one of the window's points. */
    float text_growth;
    int pane; /* From 1; 0 for the whole window. */
    float scale, opacity;
    Rect clip;
};

static inline int canvas_pixels(const Canvas *canvas, float units) {
    return (int)lroundf(units * canvas->scale);
}

/* Rounds each edge, so that rectangles which touch leave no seam. */
SDL_Rect canvas_pixel_rect(const Canvas *canvas, Rect rect);
/* Sets what the next copies of `texture` are multiplied by, with the canvas's opacity. */
void canvas_tint(const Canvas *canvas, SDL_Texture *texture, Color color);
