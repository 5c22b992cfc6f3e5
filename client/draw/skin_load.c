#include "client/draw/skin.h"

#include <SDL_image.h>

#include "client/draw/canvas_state.h"
#include "client/draw/pixels.h"
#include "shared/base/memory.h"
#include "shared/formats/atlas.h"
#include "shared/os/file.h"

/* For pages and frames together: 256 MiB. */
enum { SKIN_PIXELS_MAX = 64 << 20, UNKNOWN_NAMES_SHOWN = 20 };

typedef struct {
    const char *path;
    Atlas atlas;
    SDL_Surface **pages; /* NULL where the image could not be read. */
    uint64_t pixels_left;
    SkinWarning *warn;
    void *context;
} Loader;

static bool spend_pixels(Loader *loader, uint64_t pixels, Error *error) {
    if (pixels > loader->pixels_left)
        return fail(error, "it would take the skin past %d million pixels", SKIN_PIXELS_MAX >> 20);
    loader->pixels_left -= pixels;
    return true;
}

/* A small PNG can unpack to gigabytes, so its header is asked first. 0 for anything else. */
static uint64_t promised_pixels(SDL_RWops *stream) {
    enum { PNG_SIZE_OFFSET = 16 };
    if (!IMG_isPNG(stream)) return 0;
    SDL_RWseek(stream, PNG_SIZE_OFFSET, RW_SEEK_SET);
    uint64_t width = SDL_ReadBE32(stream), height = SDL_ReadBE32(stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return width * height;
}

static SDL_Surface *decode_page(Loader *loader, const Buffer *file, Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(file->data, (int)file->size);
    if (!stream) {
        error_set(error, "it is empty");
        return NULL;
    }
    SDL_Surface *page = NULL;
    uint64_t promised = promised_pixels(stream);
    if (spend_pixels(loader, promised, error)) {
        page = pixels_adopt(IMG_Load_RW(stream, 0));
        if (!page) error_set(error, "%s", IMG_GetError());
    }
    SDL_RWclose(stream);
    if (!page || promised > 0 || spend_pixels(loader, (uint64_t)page->w * (uint64_t)page->h, error))
        return page;
    SDL_FreeSurface(page);
    return NULL;
}

static SDL_Surface *load_page(Loader *loader, const AtlasPage *page) {
    Path path = path_join(path_folder(loader->path).text, page->image);
    Buffer file = {0};
    Error error;
    SDL_Surface *surface = NULL;
    if (file_read(path.text, &file, &error)) {
        surface = decode_page(loader, &file, &error);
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
    return spend_pixels(loader, (uint64_t)region->original_width * (uint64_t)region->original_height, error);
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

static void list_name(Buffer *list, const char *name) {
    buffer_printf(list, "%s%s", list->size > 0 ? ", " : "", name);
}

/* Frees the list. */
static void warn_of_list(const Loader *loader, const char *trouble, Buffer *list) {
    Error heading;
    error_set(&heading, "%s: %s", loader->path, trouble);
    Buffer line = {0};
    buffer_printf(&line, "%s: %s", heading.text, buffer_text(list));
    if (list->size > 0) loader->warn(loader->context, buffer_text(&line));
    buffer_free(&line);
    buffer_free(list);
}

static void replace_sprites(Loader *loader, Art *art) {
    Buffer missing = {0};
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
    Buffer unknown = {0};
    int count = 0;
    for (int i = 0; i < loader->atlas.region_count; i++) {
        const char *name = loader->atlas.regions[i].name;
        if (art_frame_count(art, name) > 0 || ++count > UNKNOWN_NAMES_SHOWN) continue;
        Error printable;
        error_set(&printable, "%s", name);
        list_name(&unknown, printable.text);
    }
    if (count > UNKNOWN_NAMES_SHOWN) buffer_printf(&unknown, " and %d more", count - UNKNOWN_NAMES_SHOWN);
    warn_of_list(loader, "ignoring regions that name no sprite", &unknown);
}

bool skin_load(Canvas *canvas, const char *atlas_path, SkinWarning *warn, void *context, Error *error) {
    Loader loader = {.path = atlas_path, .pixels_left = SKIN_PIXELS_MAX, .warn = warn, .context = context};
    if (!atlas_load(&loader.atlas, atlas_path, error)) return false;
    loader.pages = NEW_ARRAY(SDL_Surface *, (size_t)loader.atlas.page_count + 1);
    for (int i = 0; i < loader.atlas.page_count; i++)
        loader.pages[i] = load_page(&loader, &loader.atlas.pages[i]);

    replace_sprites(&loader, canvas->art);
    warn_of_unknown_names(&loader, canvas->art);
    canvas_forget_textures(canvas);

    for (int i = 0; i < loader.atlas.page_count; i++) SDL_FreeSurface(loader.pages[i]);
    free(loader.pages);
    atlas_free(&loader.atlas);
    return true;
}
