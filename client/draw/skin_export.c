#include "client/draw/skin.h"

#include <SDL_image.h>
#include <stdio.h>

#include "client/draw/art.h"
#include "client/draw/pixels.h"
#include "shared/os/file.h"

/* Small sprites are enlarged to at least SPRITE_SIZE_MIN, so that there is room to paint. */
enum { PAGE_SIZE = 2048, PADDING = 2, SPRITE_SIZE_MIN = 96 };

/* Fills pages shelf by shelf. */
typedef struct {
    const char *folder;
    Buffer atlas;
    SDL_Surface *page;
    char page_name[32];
    int page_count;
    int x, y, shelf_height;
} Packer;

static bool check_free(const char *path, Error *error) {
    return !file_exists(path) || fail(error, "%s: already exists; export to another folder", path);
}

static bool finish_page(Packer *packer, Error *error) {
    if (!packer->page) return true;
    Path path = path_join(packer->folder, packer->page_name);
    bool saved =
        check_free(path.text, error) && (IMG_SavePNG(packer->page, path.text) == 0 ||
                                         fail(error, "%s: cannot write: %s", path.text, IMG_GetError()));
    SDL_FreeSurface(packer->page);
    packer->page = NULL;
    return saved;
}

static bool start_page(Packer *packer, Error *error) {
    if (!finish_page(packer, error)) return false;
    packer->page = pixels_create(PAGE_SIZE, PAGE_SIZE);
    packer->x = packer->y = packer->shelf_height = 0;
    snprintf(packer->page_name, sizeof packer->page_name, "hoprace-%d.png", ++packer->page_count);
    buffer_printf(&packer->atlas, "%s%s\nsize:%d,%d\nfilter:Linear,Linear\n",
                  packer->page_count > 1 ? "\n" : "", packer->page_name, PAGE_SIZE, PAGE_SIZE);
    return packer->page || fail(error, "cannot make a page: %s", SDL_GetError());
}

static bool take_room(Packer *packer, SDL_Rect *place, Error *error) {
    if (packer->x + place->w > PAGE_SIZE) {
        packer->y += packer->shelf_height + PADDING;
        packer->x = packer->shelf_height = 0;
    }
    if ((!packer->page || packer->y + place->h > PAGE_SIZE) && !start_page(packer, error)) return false;
    place->x = packer->x;
    place->y = packer->y;
    packer->x += place->w + PADDING;
    packer->shelf_height = SDL_max(packer->shelf_height, place->h);
    return true;
}

static bool pack_sprite(Packer *packer, const Art *art, const char *name, Error *error) {
    int count = art_frame_count(art, name);
    for (int frame = 0; frame < count; frame++) {
        SDL_Point size = art_design_size(art, name, frame);
        int longest = SDL_max(size.x, size.y), zoom = (SPRITE_SIZE_MIN + longest - 1) / longest;
        SDL_Rect place = {.w = size.x * zoom, .h = size.y * zoom};
        if (!take_room(packer, &place, error)) return false;
        buffer_printf(&packer->atlas, "%s\nbounds:%d,%d,%d,%d\n", name, place.x, place.y, place.w, place.h);
        if (count > 1) buffer_printf(&packer->atlas, "index:%d\n", frame);

        SDL_Surface *picture = art_rasterise(art, name, frame, place.w, place.h);
        if (!picture) return fail(error, "cannot draw %s: %s", name, SDL_GetError());
        SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(picture, NULL, packer->page, &place);
        SDL_FreeSurface(picture);
    }
    return true;
}

bool skin_export(ArtFiles files, const char *folder, Error *error) {
    Path atlas_path = path_join(folder, "hoprace.atlas");
    Art *art = art_open(files, error);
    Packer packer = {.folder = folder};
    bool good = art && check_free(atlas_path.text, error) && folder_make(folder, error);
    for (int i = 0; good && art_name(art, i); i++) good = pack_sprite(&packer, art, art_name(art, i), error);
    good = good && finish_page(&packer, error) &&
           file_write(atlas_path.text, buffer_bytes(&packer.atlas), 0644, error);
    SDL_FreeSurface(packer.page);
    buffer_free(&packer.atlas);
    art_close(art);
    return good;
}
