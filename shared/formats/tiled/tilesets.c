#include "shared/formats/tiled/tilesets.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/tiled/document.h"

typedef struct {
    uint32_t id;
    Tile tile;
} DescribedTile;

struct Tileset {
    char *path; /* NULL if it is written inside a map. */
    Tile plain;
    Buffer described; /* DescribedTile, in order of id. */
};

/* For DescribedTile and TilesetUse, which both begin with their number. */
static int compare_numbers(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static Tile plain_tile(const char *alignment) {
    static const char *const places[] = {"topleft", "top",        "topright", "left",        "center",
                                         "right",   "bottomleft", "bottom",   "bottomright", NULL};
    int place = text_find_word(alignment, places);
    if (place < 0) place = text_find_word("bottomleft", places);
    int column = place % 3, row = place / 3;
    return (Tile){.anchor_x = column / 2.0, .anchor_y = row / 2.0};
}

/* In a collection of images, a tile has the size of its own image, or of a part of it. */
static double own_length(TiledReader *reader, const json_t *node, const char *key, const char *image_key,
                         double fallback) {
    double whole = node_number(reader, json_object_get(node, "image"), key, fallback);
    return node_number(reader, node, key, node_number(reader, node, image_key, whole));
}

static void describe_tile(TiledReader *reader, Tileset *tileset, int64_t id, const json_t *node,
                          json_t *properties) {
    Tile tile = tileset->plain;
    tile.traits = traits_read(reader, node_class(node), properties);
    tile.width = own_length(reader, node, "width", "imagewidth", tile.width);
    tile.height = own_length(reader, node, "height", "imageheight", tile.height);
    tile.has_collision_shape = node_has(node, "objectgroup");
    if (tile.has_collision_shape) reader_note(reader, TILED_COLLISION_SHAPES);
    buffer_append(&tileset->described, &(DescribedTile){(uint32_t)id, tile}, sizeof(DescribedTile));
}

/* JSON from before Tiled 1.2 keys tiles by their id, and keeps their properties apart. */
static void describe_early_tiles(TiledReader *reader, Tileset *tileset, const json_t *node) {
    json_t *tiles = json_object_get(node, "tiles"), *properties = json_object_get(node, "tileproperties"),
           *value;
    const char *key;
    int64_t id;
    json_object_foreach(tiles, key, value) {
        if (text_to_int(key, 0, GID_MASK, &id))
            describe_tile(reader, tileset, id, value, json_object_get(properties, key));
    }
    json_object_foreach(properties, key, value) {
        if (!json_object_get(tiles, key) && text_to_int(key, 0, GID_MASK, &id))
            describe_tile(reader, tileset, id, NULL, value);
    }
}

static void fill_tileset(TiledReader *reader, Tileset *tileset, const json_t *node) {
    tileset->plain = plain_tile(node_text(node, "objectalignment"));
    tileset->plain.width = node_number(reader, node, "tilewidth", 0);
    tileset->plain.height = node_number(reader, node, "tileheight", 0);
    tileset->plain.offset_x = node_number(reader, json_object_get(node, "tileoffset"), "x", 0);
    tileset->plain.offset_y = node_number(reader, json_object_get(node, "tileoffset"), "y", 0);
    tileset->plain.fits_grid = text_same_word(node_text(node, "tilerendersize"), "grid");
    tileset->plain.keeps_aspect = text_same_word(node_text(node, "fillmode"), "preserve-aspect-fit");
    Traits shared = traits_read(reader, node_text(node, "class"), json_object_get(node, "properties"));
    if (shared.by_class != ROLE_NONE || shared.affirmed)
        reader_caveat(reader, CAVEAT_TILESET_ROLE, node_text(node, "name"));
    describe_early_tiles(reader, tileset, node);
    json_t *tiles = json_object_get(node, "tiles"), *tile;
    size_t i;
    json_array_foreach(tiles, i, tile) {
        int64_t id = node_int(reader, tile, "id", 0, 0, GID_MASK);
        describe_tile(reader, tileset, id, tile, json_object_get(tile, "properties"));
    }
    size_t count = tileset->described.size / sizeof(DescribedTile);
    if (count > 0) qsort(tileset->described.data, count, sizeof(DescribedTile), compare_numbers);
}

static Tileset **all_tilesets(const TiledReader *reader, size_t *count) {
    *count = reader->tilesets.size / sizeof(Tileset *);
    return (Tileset **)reader->tilesets.data;
}

static Tileset *add_tileset(TiledReader *reader) {
    Tileset *tileset = NEW(Tileset);
    buffer_append(&reader->tilesets, &tileset, sizeof(Tileset *));
    return tileset;
}

/* Each file is read once, however many templates use it. */
static const Tileset *external_tileset(TiledReader *reader, const char *source) {
    Path path = document_path(reader, source);
    size_t count;
    Tileset **known = all_tilesets(reader, &count);
    for (size_t i = 0; i < count; i++)
        if (known[i]->path && !strcmp(known[i]->path, path.text)) return known[i];
    Tileset *tileset = add_tileset(reader);
    const char *outer_path = reader->path;
    reader->path = tileset->path = memory_copy_text(path.text);
    json_t *root = document_fetch(reader, "tileset");
    fill_tileset(reader, tileset, root);
    json_decref(root);
    reader->path = outer_path;
    return tileset;
}

TilesetUse tileset_read(TiledReader *reader, const json_t *node) {
    TilesetUse use = {.first_gid = (uint32_t)node_int(reader, node, "firstgid", 1, 0, GID_MASK)};
    const char *source = node_text(node, "source");
    if (reader->failed || source[0] == ':') return use; /* ":/" names a tileset built into the editor. */
    if (*source) {
        reader_note(reader, TILED_EXTERNAL_TILESET);
        use.tileset = external_tileset(reader, source);
    } else {
        Tileset *tileset = add_tileset(reader);
        fill_tileset(reader, tileset, node);
        use.tileset = tileset;
    }
    return use;
}

Tile tileset_tile(TilesetUse use, uint32_t gid) {
    if (!use.tileset) return plain_tile("");
    Tile tile = use.tileset->plain;
    uint32_t id = (gid & GID_MASK) - use.first_gid;
    const Buffer *described = &use.tileset->described;
    if (described->size == 0) return tile;
    const DescribedTile *found =
        bsearch(&id, described->data, described->size / sizeof *found, sizeof *found, compare_numbers);
    return found ? found->tile : tile;
}

void tilesets_read(TiledReader *reader, const json_t *map) {
    json_t *list = node_list(reader, map, "tilesets"), *node;
    if (json_array_size(list) > TILED_FILES_MAX) {
        reader_fail(reader, map, "more than the limit of %d tilesets", TILED_FILES_MAX);
        return;
    }
    size_t count;
    json_array_foreach(list, count, node) {
        TilesetUse use = tileset_read(reader, node);
        buffer_append(&reader->tileset_uses, &use, sizeof use);
    }
    if (count > 0) qsort(reader->tileset_uses.data, count, sizeof(TilesetUse), compare_numbers);
}

Tile tilesets_tile(const TiledReader *reader, uint32_t gid) {
    const TilesetUse *uses = (const TilesetUse *)reader->tileset_uses.data;
    size_t low = 0, high = reader->tileset_uses.size / sizeof *uses;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (uses[middle].first_gid <= (gid & GID_MASK))
            low = middle + 1;
        else
            high = middle;
    }
    return tileset_tile(low > 0 ? uses[low - 1] : (TilesetUse){0}, gid);
}

void tilesets_free(TiledReader *reader) {
    size_t count;
    Tileset **tilesets = all_tilesets(reader, &count);
    for (size_t i = 0; i < count; i++) {
        free(tilesets[i]->path);
        buffer_free(&tilesets[i]->described);
        free(tilesets[i]);
    }
    buffer_free(&reader->tilesets);
    buffer_free(&reader->tileset_uses);
}
