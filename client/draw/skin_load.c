#include "client/draw/skin.h"

#include <string.h>

#include "client/draw/canvas_state.h"
#include "client/draw/pixels.h"
#include "client/draw/skin_page.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/atlas.h"
#include "shared/os/file.h"

enum { NAMES_SHOWN = 8 };

typedef struct {
    const char *path;
    Atlas atlas;
    SDL_Surface **pages; /* NULL where the image could not be read. */
    uint64_t pixels_left;
    SkinWarning *warn;
    void *context;
} Loader;

static SDL_Surface *load_page(Loader *loader, const AtlasPage *page) {
    for (char *slash = page->image; (slash = strchr(slash, '\\'));) *slash = '/';
    Path path = path_join(path_folder(loader->path).text, page->image);
    Buffer file = {0};
    Error error;
    SDL_Surface *surface = NULL;
    if (file_read_regular(path.text, &file, &error)) {
        surface = skin_page_decode(buffer_bytes(&file), page->premultiplied, &loader->pixels_left, &error);
        if (!surface) error_set(&error, "%s: cannot use the image: %s", path.text, error.text);
    }
    buffer_free(&file);
    if (surface) return surface;
    error_set(&error, "%s; using the built-in art for its regions", error.text);
    loader->warn(loader->context, error.text);
    return NULL;
}

/* Where a pixel of the upright region lies on the page. */
static SDL_Point place_on_page(const AtlasRegion *region, int x, int y) {
    int from_right = region->width - 1 - x, from_bottom = region->height - 1 - y;
    switch (region->degrees) {
    case 90: return (SDL_Point){region->x + y, region->y + from_right};
    case 180: return (SDL_Point){region->x + from_right, region->y + from_bottom};
    case 270: return (SDL_Point){region->x + from_bottom, region->y + x};
    default: return (SDL_Point){region->x + x, region->y + y};
    }
}

static bool check_region(Loader *loader, const AtlasRegion *region, const SDL_Surface *page, Error *error) {
    AtlasRect rect = atlas_page_rect(region);
    if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > page->w || rect.y + rect.height > page->h)
        return fail(error, "it lies outside its %d x %d image", page->w, page->h);
    if (region->original_width <= 0 || region->original_height <= 0) return fail(error, "it is empty");
    return skin_spend_pixels(&loader->pixels_left,
                             (uint64_t)region->original_width * (uint64_t)region->original_height, error);
}

/* Turns the region upright and gives it back the margins that the packer trimmed. */
static SDL_Surface *cut_frame(Loader *loader, const AtlasRegion *region) {
    const SDL_Surface *page = loader->pages[region->page];
    if (!page) return NULL;
    Error error;
    if (!check_region(loader, region, page, &error)) {
        error_set(&error, "%s: cannot use region %s: %s; using the built-in art", loader->path, region->name,
                  error.text);
        loader->warn(loader->context, error.text);
        return NULL;
    }
    SDL_Surface *frame = pixels_create(region->original_width, region->original_height);
    int left = region->offset_x, top = region->original_height - region->offset_y - region->height;
    for (int y = SDL_max(top, 0); frame && y < SDL_min(top + region->height, frame->h); y++) {
        for (int x = SDL_max(left, 0); x < SDL_min(left + region->width, frame->w); x++) {
            SDL_Point from = place_on_page(region, x - left, y - top);
            pixels_row(frame, y)[x] = pixels_row(page, from.y)[from.x];
        }
    }
    return frame;
}

/* Starts as {0}. */
typedef struct {
    Buffer text;
    int count;
} NameList;

static void list_name(NameList *list, const char *name) {
    if (++list->count <= NAMES_SHOWN)
        buffer_printf(&list->text, "%s%.40s", list->count > 1 ? ", " : "", name);
}

/* One short line, however many there are. Frees the list. */
static void warn_of_list(const Loader *loader, const char *trouble, NameList *list) {
    if (list->count > NAMES_SHOWN) buffer_printf(&list->text, " and %d more", list->count - NAMES_SHOWN);
    Error line;
    error_set(&line, "%s: %s: %s", loader->path, trouble, buffer_text(&list->text));
    if (list->count > 0) loader->warn(loader->context, line.text);
    buffer_free(&list->text);
}

/* Packers keep a picture's folder, its ending or its frame's number: "items/Coin_01.png" is a "coin". */
static void shorten_name(char *name, int *index) {
    const char *start = name;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\') start = at + 1;
    memmove(name, start, strlen(start) + 1);
    SDL_strlwr(name);
    char *end = strrchr(name, '.');
    if (end && !SDL_isdigit((unsigned char)end[1])) *end = '\0';
    for (end = name + strlen(name); end > name && SDL_isdigit((unsigned char)end[-1]);) end--;
    int64_t number;
    if (!text_to_int(end, 0, INT32_MAX, &number)) return;
    if (*index == ATLAS_NO_INDEX) *index = (int)number;
    end[end > name && strchr("_-. ", end[-1]) ? -1 : 0] = '\0';
}

/* A region that has a sprite's very name keeps that sprite to itself. */
static void adopt_packed_names(Atlas *atlas, const Art *art) {
    AtlasRegion *shortened = memory_copy(atlas->regions, (size_t)atlas->region_count * sizeof *shortened);
    for (int i = 0; i < atlas->region_count; i++) {
        shortened[i].name = memory_copy_text(shortened[i].name);
        shorten_name(shortened[i].name, &shortened[i].index);
    }
    for (int sprite = 0; art_name(art, sprite); sprite++) {
        const char *name = art_name(art, sprite);
        if (atlas_find_frames(atlas, name, (const AtlasRegion *[1]){0}, 1) > 0) continue;
        for (int i = 0; i < atlas->region_count; i++) {
            if (strcmp(shortened[i].name, name) != 0) continue;
            memcpy(atlas->regions[i].name, name, strlen(name) + 1);
            atlas->regions[i].index = shortened[i].index;
        }
    }
    for (int i = 0; i < atlas->region_count; i++) free(shortened[i].name);
    free(shortened);
}

static void replace_sprites(Loader *loader, Art *art) {
    NameList missing = {0};
    for (int i = 0; art_name(art, i); i++) {
        const AtlasRegion *regions[SPRITE_FRAMES_MAX];
        SDL_Surface *frames[SPRITE_FRAMES_MAX];
        int count = atlas_find_frames(&loader->atlas, art_name(art, i), regions, SPRITE_FRAMES_MAX);
        for (int frame = 0; frame < count; frame++) frames[frame] = cut_frame(loader, regions[frame]);
        art_replace(art, art_name(art, i), frames, count);
        if (count == 0) list_name(&missing, art_name(art, i));
    }
    warn_of_list(loader, "using the built-in art for missing regions", &missing);
}

static void warn_of_unknown_names(const Loader *loader, const Art *art) {
    NameList unknown = {0};
    for (int i = 0; i < loader->atlas.region_count; i++)
        if (art_frame_count(art, loader->atlas.regions[i].name) == 0)
            list_name(&unknown, loader->atlas.regions[i].name);
    warn_of_list(loader, "ignoring regions that name no sprite", &unknown);
}

bool skin_load(Canvas *canvas, const char *atlas_path, SkinWarning *warn, void *context, Error *error) {
    Loader loader = {.path = atlas_path, .pixels_left = SKIN_PIXELS_MAX, .warn = warn, .context = context};
    if (!atlas_load(&loader.atlas, atlas_path, error)) return false;
    loader.pages = NEW_ARRAY(SDL_Surface *, (size_t)loader.atlas.page_count + 1);
    for (int i = 0; i < loader.atlas.page_count; i++)
        loader.pages[i] = load_page(&loader, &loader.atlas.pages[i]);

    adopt_packed_names(&loader.atlas, canvas->art);
    replace_sprites(&loader, canvas->art);
    warn_of_unknown_names(&loader, canvas->art);
    canvas_forget_textures(canvas);

    for (int i = 0; i < loader.atlas.page_count; i++) SDL_FreeSurface(loader.pages[i]);
    free(loader.pages);
    atlas_free(&loader.atlas);
    return true;
}
