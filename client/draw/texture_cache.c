#include "client/draw/texture_cache.h"

#include <string.h>

#include "client/draw/pixels.h"
#include "shared/base/memory.h"

/* Every entry costs something, so that empty ones cannot pile up either. */
enum { BUCKET_COUNT = 1024, ENTRY_COST = 256 };

typedef struct Entry {
    struct Entry *next;
    Picture picture;
    uint64_t last_frame;
    TextureKey key;
    char name[];
} Entry;

struct TextureCache {
    SDL_Renderer *renderer;
    Entry *buckets[BUCKET_COUNT];
    size_t pixels;
    uint64_t frame;
};

static Entry **bucket_of(TextureCache *cache, const TextureKey *key) {
    uint32_t hash = 0;
    for (const char *at = key->name; *at; at++) hash = hash * 31 + (uint8_t)*at;
    for (size_t i = 0; i < COUNT_OF(key->numbers); i++) hash = hash * 31 + (uint32_t)key->numbers[i];
    return &cache->buckets[(hash ^ hash >> 16) % BUCKET_COUNT];
}

static size_t cost_of(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height + ENTRY_COST;
}

static void drop_unused_since(TextureCache *cache, uint64_t frame) {
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        for (Entry **link = &cache->buckets[i]; *link;) {
            Entry *entry = *link;
            if (entry->last_frame >= frame) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            cache->pixels -= cost_of(&entry->picture);
            if (entry->picture.texture) SDL_DestroyTexture(entry->picture.texture);
            SDL_FreeSurface(entry->picture.untinted);
            free(entry);
        }
    }
}

TextureCache *texture_cache_create(SDL_Renderer *renderer) {
    TextureCache *cache = NEW(TextureCache);
    cache->renderer = renderer;
    return cache;
}

void texture_cache_destroy(TextureCache *cache) {
    texture_cache_clear(cache);
    free(cache);
}

Picture *texture_cache_find(TextureCache *cache, const TextureKey *key) {
    for (Entry *entry = *bucket_of(cache, key); entry; entry = entry->next) {
        if (memcmp(entry->key.numbers, key->numbers, sizeof key->numbers) != 0) continue;
        if (strcmp(entry->name, key->name) != 0) continue;
        entry->last_frame = cache->frame;
        return &entry->picture;
    }
    return NULL;
}

Picture *texture_cache_add(TextureCache *cache, const TextureKey *key, SDL_Surface *surface) {
    size_t name_size = strlen(key->name) + 1;
    Entry *entry = memory_new(1, sizeof *entry + name_size);
    memcpy(entry->name, key->name, name_size);
    entry->key = *key;
    entry->key.name = entry->name;
    entry->last_frame = cache->frame;

    SDL_Texture *texture = surface ? SDL_CreateTextureFromSurface(cache->renderer, surface) : NULL;
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
        entry->picture = (Picture){.texture = texture,
                                   .width = surface->w,
                                   .height = surface->h,
                                   .content = pixels_content(surface)};
    }
    SDL_FreeSurface(surface);

    Entry **bucket = bucket_of(cache, key);
    entry->next = *bucket;
    *bucket = entry;
    cache->pixels += cost_of(&entry->picture);
    return &entry->picture;
}

void texture_cache_trim(TextureCache *cache, size_t pixel_budget) {
    if (cache->pixels > pixel_budget) drop_unused_since(cache, cache->frame);
    cache->frame++;
}

void texture_cache_clear(TextureCache *cache) {
    drop_unused_since(cache, UINT64_MAX);
}
