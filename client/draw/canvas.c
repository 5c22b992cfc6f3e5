#include "client/draw/canvas.h"

#include <SDL_image.h>

#include "client/draw/canvas_state.h"
#include "shared/base/memory.h"

/* The caches' budgets, in windowfuls of pixels. */
enum { SPRITE_BUDGET = 12, LETTERING_BUDGET = 3 };
enum { NARROW_WIDTH = 760 };
/* In points. It makes 56 units a target of 44 points, and 18 units text of 14. */
#define HANDHELD_UNIT_MIN 0.8F

Canvas *canvas_create(SDL_Renderer *renderer, ArtFiles files, Error *error) {
    Art *art = art_open(files, error);
    Fonts *fonts = art ? fonts_open(error) : NULL;
    if (!fonts) {
        art_close(art);
        return NULL;
    }
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    Canvas *canvas = NEW(Canvas);
    *canvas = (Canvas){.renderer = renderer,
                       .in_software = info.flags & SDL_RENDERER_SOFTWARE,
                       .art = art,
                       .fonts = fonts,
                       .sprites = texture_cache_create(renderer),
                       .lettering = texture_cache_create(renderer)};
    canvas_begin(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    texture_cache_destroy(canvas->sprites);
    texture_cache_destroy(canvas->lettering);
    fonts_close(canvas->fonts);
    art_close(canvas->art);
    free(canvas);
}

void canvas_set_device(Canvas *canvas, CanvasDevice device) {
    canvas->device = device;
}

/* On a high-density screen, a window's points are larger than its pixels. */
static float density_of(const Canvas *canvas) {
    SDL_Window *window = SDL_RenderGetWindow(canvas->renderer);
    int points = canvas->width;
    if (window) SDL_GetWindowSize(window, &points, NULL);
    return (float)canvas->width / (float)SDL_max(points, 1);
}

static void cover_window(Canvas *canvas) {
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->width = SDL_max(width, 1);
    canvas->height = SDL_max(height, 1);
    canvas->scale = fminf((float)canvas->width / CANVAS_WIDTH_MIN, (float)canvas->height / CANVAS_HEIGHT_MIN);
    canvas->density = density_of(canvas);
    if (canvas->device.handheld) canvas->scale = fmaxf(canvas->scale, HANDHELD_UNIT_MIN * canvas->density);
    canvas_restore_clip(canvas, canvas_bounds(canvas));
}

void canvas_enter_pane(Canvas *canvas, int index, Rect area) {
    SDL_Rect pixels = canvas_pixel_rect(canvas, area);
    SDL_RenderSetViewport(canvas->renderer, &pixels);
    canvas->pane = index + 1;
    canvas->width = SDL_max(pixels.w, 1);
    canvas->height = SDL_max(pixels.h, 1);
    canvas_restore_clip(canvas, canvas_bounds(canvas));
}

void canvas_leave_pane(Canvas *canvas) {
    SDL_RenderSetViewport(canvas->renderer, NULL);
    canvas->pane = 0;
    cover_window(canvas);
}

void canvas_begin(Canvas *canvas) {
    cover_window(canvas);
    canvas->opacity = 1;
    size_t window = (size_t)canvas->width * (size_t)canvas->height;
    texture_cache_trim(canvas->sprites, SPRITE_BUDGET * window);
    texture_cache_trim(canvas->lettering, LETTERING_BUDGET * window);
}

void canvas_forget_textures(Canvas *canvas) {
    texture_cache_clear(canvas->sprites);
    texture_cache_clear(canvas->lettering);
}

bool canvas_save_png(Canvas *canvas, const char *path, Error *error) {
    SDL_Surface *shot =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 24, SDL_PIXELFORMAT_RGB24);
    bool saved =
        shot &&
        SDL_RenderReadPixels(canvas->renderer, NULL, shot->format->format, shot->pixels, shot->pitch) == 0 &&
        IMG_SavePNG(shot, path) == 0;
    SDL_FreeSurface(shot);
    return saved || fail(error, "%s: cannot save the picture: %s", path, SDL_GetError());
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale, (float)canvas->height / canvas->scale};
}

float canvas_scale(const Canvas *canvas) {
    return canvas->scale;
}

float canvas_snap(const Canvas *canvas, float units) {
    return roundf(units * canvas->scale) / canvas->scale;
}

static float points_per_unit(const Canvas *canvas) {
    return canvas->scale / canvas->density;
}

Rect canvas_safe_bounds(const Canvas *canvas) {
    const CanvasDevice *device = &canvas->device;
    Rect bounds = canvas_bounds(canvas);
    if (canvas->pane) return bounds;
    float points = points_per_unit(canvas);
    return (Rect){device->left / points, device->top / points,
                  bounds.w - (device->left + device->right) / points,
                  bounds.h - (device->top + device->bottom) / points};
}

bool canvas_is_handheld(const Canvas *canvas) {
    return canvas->device.handheld;
}

bool canvas_is_pane(const Canvas *canvas) {
    return canvas->pane > 0;
}

bool canvas_is_narrow(const Canvas *canvas) {
    return canvas_safe_bounds(canvas).w < NARROW_WIDTH;
}

Vec canvas_from_window(const Canvas *canvas, int x, int y) {
    float points = points_per_unit(canvas);
    return (Vec){(float)x / points, (float)y / points};
}

static SDL_Rect scaled_rect(Rect rect, float scale) {
    int left = (int)lroundf(rect.x * scale), top = (int)lroundf(rect.y * scale);
    return (SDL_Rect){left, top, (int)lroundf(rect_right(rect) * scale) - left,
                      (int)lroundf(rect_bottom(rect) * scale) - top};
}

SDL_Rect canvas_to_window(const Canvas *canvas, Rect rect) {
    return scaled_rect(rect, points_per_unit(canvas));
}

SDL_Rect canvas_pixel_rect(const Canvas *canvas, Rect rect) {
    return scaled_rect(rect, canvas->scale);
}

Rect canvas_clip(Canvas *canvas, Rect rect) {
    Rect old = canvas->clip;
    float left = fmaxf(rect.x, old.x), top = fmaxf(rect.y, old.y);
    canvas_restore_clip(canvas, (Rect){left, top, fminf(rect_right(rect), rect_right(old)) - left,
                                       fminf(rect_bottom(rect), rect_bottom(old)) - top});
    return old;
}

void canvas_restore_clip(Canvas *canvas, Rect clip) {
    canvas->clip = clip;
    SDL_Rect pixels = canvas_pixel_rect(canvas, clip);
    /* SDL takes an empty rectangle to mean no clip at all. */
    if (SDL_RectEmpty(&pixels)) pixels = (SDL_Rect){-1, -1, 1, 1};
    SDL_RenderSetClipRect(canvas->renderer, &pixels);
}

float canvas_set_opacity(Canvas *canvas, float opacity) {
    float old = canvas->opacity;
    canvas->opacity = clamp_f(opacity, 0, 1);
    return old;
}

void canvas_tint(const Canvas *canvas, SDL_Texture *texture, Color color) {
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color_faded(color, canvas->opacity).a);
}
