#include "client/draw/art.h"

#include <SDL_image.h>
#include <stdio.h>
#include <string.h>

#include "client/draw/pixels.h"
#include "client/draw/sheet.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { SHEETS_MAX = 32 };

typedef struct {
    char name[2 * SYMBOL_ID_SIZE];
    const Sheet *sheet, *character;
    const Symbol *frames; /* Neighbours in the sheet, with ids such as "coin.0" and "coin.1". */
    int frame_count;
    SDL_Surface *replacements[SPRITE_FRAMES_MAX];
    int replacement_count;
} Sprite;

struct Art {
    Sheet sheets[SHEETS_MAX], characters[SHEETS_MAX];
    int sheet_count;
    Sprite *sprites;
    int sprite_count;
};

static void add_sprites(Art *art, const Sheet *sheet, const Sheet *character, const char *prefix) {
    for (const Symbol *symbol = sheet->symbols; symbol < sheet->symbols + sheet->symbol_count; symbol++) {
        if (!symbol->is_picture) continue;
        Sprite sprite = {.sheet = sheet, .character = character, .frames = symbol, .frame_count = 1};
        snprintf(sprite.name, sizeof sprite.name, "%s%s%.*s", prefix, *prefix ? "_" : "",
                 (int)strcspn(symbol->id, "."), symbol->id);
        Sprite *last = art->sprite_count > 0 ? &art->sprites[art->sprite_count - 1] : NULL;
        if (last && strcmp(last->name, sprite.name) == 0) {
            last->frame_count++;
            continue;
        }
        art->sprites = memory_resize(art->sprites, (size_t)art->sprite_count + 1, sizeof sprite);
        art->sprites[art->sprite_count++] = sprite;
    }
}

/* A sprite begins with its name, so this compares sprites and names alike. */
static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

static bool load_sheets(Art *art, const ArtFiles *files, Error *error) {
    const char *folder = files->folder.text;
    for (int i = 0; i < SHEETS_MAX && files->sheets[i]; art->sheet_count = ++i) {
        if (!sheet_load(&art->sheets[i], path_join(folder, files->sheets[i]).text, error)) return false;
        if (files->sheets[i + 1]) add_sprites(art, &art->sheets[i], &art->characters[0], "");
    }
    for (int i = 0; i < SHEETS_MAX && files->actors[i]; i++) {
        char file[64];
        snprintf(file, sizeof file, "characters/%s.svg", files->actors[i]);
        if (!sheet_load(&art->characters[i], path_join(folder, file).text, error)) return false;
        add_sprites(art, &art->sheets[art->sheet_count - 1], &art->characters[i], files->actors[i]);
    }
    if (!art->sprites) return fail(error, "%s: holds no pictures", folder);
    qsort(art->sprites, (size_t)art->sprite_count, sizeof(Sprite), compare_names);
    return true;
}

Art *art_open(ArtFiles files, Error *error) {
    Art *art = NEW(Art);
    if (load_sheets(art, &files, error)) return art;
    error_set(error, "%s; install Hoprace again", error->text);
    art_close(art);
    return NULL;
}

static void drop_replacements(Sprite *sprite) {
    for (int i = 0; i < sprite->replacement_count; i++) SDL_FreeSurface(sprite->replacements[i]);
    sprite->replacement_count = 0;
}

void art_close(Art *art) {
    if (!art) return;
    for (int i = 0; i < art->sprite_count; i++) drop_replacements(&art->sprites[i]);
    for (int i = 0; i < SHEETS_MAX; i++) {
        sheet_free(&art->sheets[i]);
        sheet_free(&art->characters[i]);
    }
    free(art->sprites);
    free(art);
}

static Sprite *find_sprite(const Art *art, const char *name) {
    return bsearch(name, art->sprites, (size_t)art->sprite_count, sizeof(Sprite), compare_names);
}

const char *art_name(const Art *art, int index) {
    return index < art->sprite_count ? art->sprites[index].name : NULL;
}

int art_frame_count(const Art *art, const char *name) {
    const Sprite *sprite = find_sprite(art, name);
    if (!sprite) return 0;
    return sprite->replacement_count > 0 ? sprite->replacement_count : sprite->frame_count;
}

const char *art_variant(const Art *art, const char *variant, const char *name) {
    char full[2 * SYMBOL_ID_SIZE];
    snprintf(full, sizeof full, "%s_%s", variant, name);
    const Sprite *own = find_sprite(art, full), *usual = find_sprite(art, name);
    return own && (own->replacement_count > 0 || usual->replacement_count == 0) ? own->name : name;
}

SDL_Point art_design_size(const Art *art, const char *name, int frame) {
    const Sprite *sprite = find_sprite(art, name);
    const Symbol *symbol = &sprite->frames[frame % sprite->frame_count];
    return (SDL_Point){symbol->width, symbol->height};
}

SDL_Surface *art_rasterise(const Art *art, const char *name, int frame, int width, int height) {
    const Sprite *sprite = find_sprite(art, name);
    if (frame < sprite->replacement_count && sprite->replacements[frame])
        return pixels_resized(sprite->replacements[frame], width, height);

    const Sheet *sheets[SHEETS_MAX + 3] = {sprite->sheet};
    for (int i = 0; i < art->sheet_count; i++) sheets[1 + i] = &art->sheets[i];
    sheets[1 + art->sheet_count] = sprite->character;
    Buffer svg = {0};
    sheet_write_document(&svg, sheets, &sprite->frames[frame % sprite->frame_count], width, height);
    SDL_RWops *stream = SDL_RWFromConstMem(svg.data, (int)svg.size);
    SDL_Surface *surface = stream ? IMG_LoadSVG_RW(stream) : NULL;
    if (stream) SDL_RWclose(stream);
    buffer_free(&svg);
    return pixels_adopt(surface);
}

void art_replace(Art *art, const char *name, SDL_Surface *const frames[], int count) {
    Sprite *sprite = find_sprite(art, name);
    drop_replacements(sprite);
    for (int i = 0; i < count; i++) sprite->replacements[sprite->replacement_count++] = frames[i];
}
