/* Textures by what they show, within a budget of pixels. The cache owns them. */
#pragma once

#include <SDL.h>

typedef struct TextureCache TextureCache;

/* A name, and every number that changes the picture. */
typedef struct {
    const char *name;
    int32_t numbers[6];
} TextureKey;

/* `texture` is NULL for a picture that could not be made, which draws as nothing. */
typedef struct {
    SDL_Texture *texture;
    int width, height;
    SDL_Rect content; /* Without its transparent margins. */
    /* For a picture whose tint is painted into its texture. The cache frees the surface. */
    SDL_Surface *untinted;
    uint32_t painted_tint;
} Picture;

TextureCache *texture_cache_create(SDL_Renderer *renderer);
void texture_cache_destroy(TextureCache *cache);

/* A picture stays valid until the cache is next trimmed or cleared. */
Picture *texture_cache_find(TextureCache *cache, const TextureKey *key);
/* Copies the key and frees `surface`, which may be NULL. */
Picture *texture_cache_add(TextureCache *cache, const TextureKey *key, SDL_Surface *surface);
/* Call between frames. Past `pixel_budget`, drops whatever the last frame did not use. */
void texture_cache_trim(TextureCache *cache, size_t pixel_budget);
void texture_cache_clear(TextureCache *cache);
