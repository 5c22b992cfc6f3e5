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
    uint32_t gid; /* The last tile met, since tiles come in runs, and what it is. */
    Role role;
    Overhang overhang;
} LayerReader;

static const uint32_t FLIP_HORIZONTAL = 1U << 31;
enum { FLIP_VERTICAL = 1 << 30, FLIP_DIAGONAL = 1 << 29 };

static Role cell_role(const LayerContext *context, Traits traits) {
    Role role = traits_role(traits, traits_allow(traits, traits.by_class), context->traits, context->named);
    if (role != ROLE_NONE) return role == ROLE_SOLID && context->never_solid ? ROLE_NONE : role;
    /* Decoration may yet be taken for ground, unless it says that it is not. */
    bool may_be_solid = traits_allow(traits, ROLE_SOLID) != ROLE_NONE && !context->never_solid;
    return may_be_solid ? ROLE_DECORATION : ROLE_NONE;
}

/* Further than any course is long. */
static int16_t bounded(int64_t cells) {
    return (int16_t)(cells < INT16_MIN ? INT16_MIN : cells > INT16_MAX ? INT16_MAX : cells);
}

/* Tiled draws a tile from the bottom left corner of its cell. */
static Overhang overhang_of(const LayerReader *reading, Tile tile, uint32_t gid) {
    const TiledMap *map = reading->reader->map;
    bool own_size = !tile.fits_grid && tile.width > 0 && tile.height > 0, turned = gid & FLIP_DIAGONAL;
    double width = !own_size ? map->tile_width : turned ? tile.height : tile.width;
    double height = !own_size ? map->tile_height : turned ? tile.width : tile.height;
    if (width <= map->tile_width && height <= map->tile_height && tile.offset_x == 0 && tile.offset_y == 0)
        return (Overhang){0};
    double left = tile.offset_x + reading->context.offset_x - (double)reading->shift_x * map->tile_width;
    double bottom =
        tile.offset_y + reading->context.offset_y + (double)(1 - reading->shift_y) * map->tile_height;
    CellBox box = tiled_cells_under(map, left, bottom - height, left + width, bottom);
    return (Overhang){bounded(box.left), bounded(box.top), bounded(box.right - 1), bounded(box.bottom - 1)};
}

static void note_caveats(const LayerReader *reading, Tile tile, uint32_t gid, Role role) {
    TiledReader *reader = reading->reader;
    const char *name = reading->layer.name;
    if (role <= ROLE_DECORATION) return;
    if (reader->map->climb) {
        reader_caveat(reader, CAVEAT_TOWER_TILES, name);
        return;
    }
    if (reading->context.has_parallax) reader_caveat(reader, CAVEAT_PARALLAX, name);
    if (tile.has_collision_shape) reader_caveat(reader, CAVEAT_COLLISION_SHAPE, name);
    if ((role == ROLE_HAZARD || role == ROLE_ONEWAY) && gid & (FLIP_VERTICAL | FLIP_DIAGONAL))
        reader_caveat(reader, CAVEAT_TURNED_TILE, name);
}

static void choose_tile(LayerReader *reading, uint32_t gid) {
    if (gid == reading->gid) return;
    Tile tile = tilesets_tile(reading->reader, gid);
    reading->gid = gid;
    reading->role = cell_role(&reading->context, tile.traits);
    if (reading->role >= ROLE_BOOST_RIGHT && gid & FLIP_HORIZONTAL)
        reading->role = reading->role == ROLE_BOOST_RIGHT ? ROLE_BOOST_LEFT : ROLE_BOOST_RIGHT;
    reading->overhang = overhang_of(reading, tile, gid);
    note_caveats(reading, tile, gid, reading->role);
}

static CellBox shifted(const LayerReader *reading, CellBox box) {
    return (CellBox){box.left + reading->shift_x, box.top + reading->shift_y, box.right + reading->shift_x,
                     box.bottom + reading->shift_y};
}

static void add_chunk(LayerReader *reading, CellBox box, const uint32_t *gids, uint64_t count) {
    TiledChunk chunk = {shifted(reading, box), NEW_ARRAY(uint8_t, count), NULL};
    CellBox used = {0}, drawn = {0};
    int64_t width = box.right - box.left;
    for (int64_t i = 0; i < (int64_t)count; i++) {
        if ((gids[i] & GID_MASK) == 0) continue;
        int64_t x = box.left + i % width, y = box.top + i / width;
        choose_tile(reading, gids[i]);
        Overhang over = reading->overhang;
        chunk.roles[i] = reading->role;
        if (!chunk.overhangs && (over.left || over.top || over.right || over.bottom))
            chunk.overhangs = NEW_ARRAY(Overhang, count);
        if (chunk.overhangs) chunk.overhangs[i] = over;
        drawn = cell_box_join(drawn, overhang_cells(over, x, y));
        used = cell_box_join(used, (CellBox){x, y, x + 1, y + 1});
        reading->layer.non_empty++;
        reading->layer.flipped += (gids[i] & GID_FLIPS) != 0;
    }
    TiledMap *map = reading->reader->map;
    map->used = cell_box_join(map->used, used);
    map->drawn = cell_box_join(map->drawn, shifted(reading, drawn));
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
    /* Early versions of Tiled moved a layer by whole tiles. */
    context.offset_x +=
        (double)node_int(reader, layer, "x", 0, INT16_MIN, INT16_MAX) * reader->map->tile_width;
    context.offset_y +=
        (double)node_int(reader, layer, "y", 0, INT16_MIN, INT16_MAX) * reader->map->tile_height;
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
