#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/tiled/decode.h"
#include "shared/formats/tiled/layers.h"
#include "shared/formats/tiled/tilesets.h"

typedef struct {
    TiledReader *reader;
    LayerContext context;
    TiledFeature encoding;
    int64_t shift_x, shift_y; /* The layer's offset, in cells. */
    TiledLayer layer;
} LayerReader;

static Role cell_role(const LayerReader *reading, uint32_t gid) {
    Traits traits = tilesets_tile(reading->reader, gid).traits;
    Role role = traits_role(traits);
    if (role == ROLE_NONE) role = traits_allow(traits, reading->context.role);
    if (role != ROLE_NONE) return role == ROLE_SOLID && reading->context.never_solid ? ROLE_NONE : role;
    /* Decoration may yet be taken for ground, unless it says that it is not. */
    bool may_be_solid = traits_allow(traits, ROLE_SOLID) != ROLE_NONE && !reading->context.never_solid;
    return may_be_solid ? ROLE_DECORATION : ROLE_NONE;
}

static CellBox shifted(const LayerReader *reading, CellBox box) {
    return (CellBox){box.left + reading->shift_x, box.top + reading->shift_y, box.right + reading->shift_x,
                     box.bottom + reading->shift_y};
}

static void add_chunk(LayerReader *reading, CellBox box, const uint32_t *gids, uint64_t count) {
    TiledChunk chunk = {shifted(reading, box), NEW_ARRAY(uint8_t, count)};
    CellBox used = {0};
    int64_t width = box.right - box.left;
    for (int64_t i = 0; i < (int64_t)count; i++) {
        if ((gids[i] & GID_MASK) == 0) continue;
        int64_t x = box.left + i % width, y = box.top + i / width;
        chunk.roles[i] = i > 0 && gids[i] == gids[i - 1] ? chunk.roles[i - 1] : cell_role(reading, gids[i]);
        used = cell_box_join(used, (CellBox){x, y, x + 1, y + 1});
        reading->layer.non_empty++;
        reading->layer.flipped += (gids[i] & GID_FLIPS) != 0;
    }
    TiledMap *map = reading->reader->map;
    map->used = cell_box_join(map->used, used);
    map->drawn = cell_box_join(map->drawn, shifted(reading, used));
    buffer_append(&reading->reader->chunks, &chunk, sizeof chunk);
}

/* `node` is a chunk, or a finite map's whole layer. */
static void read_chunk(LayerReader *reading, const json_t *node, int64_t x, int64_t y) {
    TiledReader *reader = reading->reader;
    int64_t width = node_int(reader, node, "width", reader->map->width, 0, TILED_NUMBER_MAX);
    int64_t height = node_int(reader, node, "height", reader->map->height, 0, TILED_NUMBER_MAX);
    if (reader->failed) return;
    uint64_t count = (uint64_t)(width * height);
    Error problem = {"has something other than numbers as its data"};
    uint32_t *gids = json_is_array(json_object_get(node, "data"))
                         ? NULL
                         : decode_tiles(reader, reading->encoding, node_text(node, "data"), count, &problem);
    if (gids)
        add_chunk(reading, (CellBox){x, y, x + width, y + height}, gids, count);
    else
        reader_fail(reader, node, "the layer '%.60s' %s", reading->layer.name, problem.text);
    free(gids);
}

static bool has_own_data(const json_t *layer) {
    const char *data = node_text(layer, "data");
    return data[strspn(data, " \t\r\n")] != '\0';
}

void tile_layer_read(TiledReader *reader, const json_t *layer, LayerContext context) {
    LayerReader reading = {.reader = reader,
                           .context = context,
                           .encoding = decode_encoding(reader, layer),
                           .shift_x = tiled_floor(context.offset_x / reader->map->tile_width + 0.5),
                           .shift_y = tiled_floor(context.offset_y / reader->map->tile_height + 0.5),
                           .layer = {.name = memory_copy_text(node_text(layer, "name"))}};
    json_t *chunks = node_list(reader, layer, "chunks"), *chunk;
    size_t i;
    json_array_foreach(chunks, i, chunk) {
        int64_t x = node_int(reader, chunk, "x", 0, -TILED_NUMBER_MAX, TILED_NUMBER_MAX);
        int64_t y = node_int(reader, chunk, "y", 0, -TILED_NUMBER_MAX, TILED_NUMBER_MAX);
        read_chunk(&reading, chunk, x, y);
    }
    /* Tiled itself opens a layer without data, or without any <tile>, as an empty one. */
    bool may_be_blank = reader->map->infinite || reading.encoding == TILED_XML || !node_has(layer, "data");
    if (!chunks && (!may_be_blank || has_own_data(layer))) read_chunk(&reading, layer, 0, 0);
    if (reading.layer.flipped > 0) reader_note(reader, TILED_FLIP_BITS);
    buffer_append(&reader->layers, &reading.layer, sizeof reading.layer);
}
