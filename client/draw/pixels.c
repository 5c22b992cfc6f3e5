#include "client/draw/pixels.h"

SDL_Surface *pixels_create(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

SDL_Surface *pixels_adopt(SDL_Surface *surface) {
    SDL_Surface *converted = surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(surface);
    return converted;
}

/* Colours count by their alpha, or the black of transparent pixels would darken every edge. */
static uint32_t average(const SDL_Surface *surface, Rect area) {
    float alpha = 0, channels[3] = {0};
    for (int y = (int)area.y; y < surface->h && (float)y < rect_bottom(area); y++) {
        float height = fminf((float)y + 1, rect_bottom(area)) - fmaxf((float)y, area.y);
        for (int x = (int)area.x; x < surface->w && (float)x < rect_right(area); x++) {
            uint32_t pixel = pixels_row(surface, y)[x];
            float width = fminf((float)x + 1, rect_right(area)) - fmaxf((float)x, area.x);
            float weight = width * height * (float)(pixel >> 24);
            alpha += weight;
            for (int i = 0; i < 3; i++) channels[i] += weight * (float)(pixel >> 8 * i & 255);
        }
    }
    if (alpha <= 0) return 0;
    uint32_t result = (uint32_t)lroundf(fminf(alpha / (area.w * area.h), 255)) << 24;
    for (int i = 0; i < 3; i++) result |= (uint32_t)lroundf(channels[i] / alpha) << 8 * i;
    return result;
}

SDL_Surface *pixels_resized(const SDL_Surface *surface, int width, int height) {
    SDL_Surface *resized = pixels_create(width, height);
    float step_x = (float)surface->w / (float)width, step_y = (float)surface->h / (float)height;
    for (int y = 0; resized && y < height; y++)
        for (int x = 0; x < width; x++)
            pixels_row(resized, y)[x] =
                average(surface, (Rect){(float)x * step_x, (float)y * step_y, step_x, step_y});
    return resized;
}

SDL_Surface *pixels_narrow(SDL_Surface *surface, int width) {
    if (!surface || surface->w <= width) return surface;
    SDL_Surface *narrowed = pixels_resized(surface, SDL_max(width, 1), surface->h);
    SDL_FreeSurface(surface);
    return narrowed;
}

void pixels_mirror(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = pixels_row(surface, y);
        for (int left = 0, right = surface->w - 1; left < right; left++, right--) {
            uint32_t pixel = row[left];
            row[left] = row[right];
            row[right] = pixel;
        }
    }
}

SDL_Rect pixels_content(const SDL_Surface *surface) {
    SDL_Rect content = {0};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = pixels_row(surface, y);
        int left = 0, end = surface->w;
        while (left < end && row[left] >> 24 == 0) left++;
        while (left < end && row[end - 1] >> 24 == 0) end--;
        if (left < end) SDL_UnionRect(&content, &(SDL_Rect){left, y, end - left, 1}, &content);
    }
    return content;
}

SDL_Surface *pixels_tinted(const SDL_Surface *surface, Color tint) {
    uint32_t reds[256], greens[256], blues[256];
    for (uint32_t i = 0; i < 256; i++) {
        reds[i] = i * tint.r / 255 << 16;
        greens[i] = i * tint.g / 255 << 8;
        blues[i] = i * tint.b / 255;
    }
    SDL_Surface *tinted = pixels_create(surface->w, surface->h);
    for (int y = 0; tinted && y < surface->h; y++) {
        const uint32_t *from = pixels_row(surface, y), *end = from + surface->w;
        for (uint32_t *to = pixels_row(tinted, y); from < end; from++, to++)
            *to = (*from & 0xFF000000) | reds[*from >> 16 & 255] | greens[*from >> 8 & 255] |
                  blues[*from & 255];
    }
    return tinted;
}
