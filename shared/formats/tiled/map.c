#include "shared/formats/tiled/map.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/tiled/document.h"
#include "shared/formats/tiled/layers.h"
#include "shared/formats/tiled/tilesets.h"

static LayerContext layer_context(TiledReader *reader, const json_t *layer, LayerContext group) {
    Traits own = traits_read(reader, node_text(layer, "class"), json_object_get(layer, "properties"));
    Traits traits = traits_inherit(own, group.traits);
    Role named = own.by_class;
    if (named == ROLE_NONE) named = role_of_word(node_text(layer, "name"), reader->map->vocabulary);
    bool drifts =
        node_number(reader, layer, "parallaxx", 1) != 1 || node_number(reader, layer, "parallaxy", 1) != 1;
    return (LayerContext){.name = node_text(layer, "name"),
                          .offset_x = group.offset_x + node_number(reader, layer, "offsetx", 0),
                          .offset_y = group.offset_y + node_number(reader, layer, "offsety", 0),
                          .traits = traits,
                          .named = traits_allow(own, named),
                          .never_solid = group.never_solid || traits_allow(own, ROLE_SOLID) == ROLE_NONE,
                          .has_parallax = group.has_parallax || drifts};
}

/* Recurses no deeper than the document's nesting limit. */
static void read_layers(TiledReader *reader, const json_t *parent, LayerContext group) {
    json_t *layers = node_list(reader, parent, "layers");
    for (size_t i = 0; i < json_array_size(layers) && !reader->failed; i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = node_text(layer, "type");
        LayerContext context = layer_context(reader, layer, group);
        if (text_same_word(type, "tilelayer")) tile_layer_read(reader, layer, context);
        if (text_same_word(type, "objectgroup")) object_layer_read(reader, layer, context);
        if (text_same_word(type, "imagelayer") &&
            role_refine(context.named, traits_property_role(context.traits)))
            reader_caveat(reader, CAVEAT_IMAGE_LAYER, context.name);
        if (text_same_word(type, "group")) {
            reader_note(reader, TILED_GROUPS);
            read_layers(reader, layer, context);
        }
    }
}

static void read_mode(TiledReader *reader, const json_t *root) {
    const json_t *value = property_find(json_object_get(root, "properties"), "mode");
    char written[40];
    TEXT_COPY(written, json_is_string(value) ? json_string_value(value) : "");
    const char *mode = text_trim(written);
    reader->map->climb = text_same_word(mode, "climb");
    if (*mode && !reader->map->climb && !text_same_word(mode, "run"))
        error_set(&reader->map->obstacle, "%s: the map's property 'mode' is '%s'; make it climb or run",
                  reader->path, mode);
}

/* Cut to fit, since a map may have these for another game's sake. */
static void read_label(const json_t *properties, const char *name, char out[static NAME_SIZE]) {
    const char *text = json_string_value(property_find(properties, name));
    unicode_clean(out, NAME_CHARACTERS, text ? text : "");
}

static void read_level_properties(TiledReader *reader, const json_t *properties) {
    TiledMap *map = reader->map;
    char format[NAME_SIZE], theme[NAME_SIZE];
    read_label(properties, "title", map->labels.title);
    read_label(properties, "author", map->labels.author);
    read_label(properties, "theme", theme);
    read_label(properties, "format", format);
    int index = text_find_word(theme, THEME_NAMES);
    if (index >= 0) map->labels.theme = (Theme)index;
    if (index < 0 && *theme) reader_caveat(reader, CAVEAT_THEME, theme);
    map->format =
        text_same_word(format, "2") || json_number_value(property_find(properties, "format")) == 2 ? 2 : 1;
    map->vocabulary = map->climb ? VOCABULARY_CLIMB : map->format >= 2 ? VOCABULARY_RUN_2 : VOCABULARY_RUN;
}

static int required_size(TiledReader *reader, const json_t *root, const char *key, int low) {
    if (!node_has(root, key)) reader_fail(reader, root, "the map has no '%s'; is it a Tiled map?", key);
    return (int)node_int(reader, root, key, low, low, TILED_NUMBER_MAX);
}

static void read_header(TiledReader *reader, const json_t *root) {
    TiledMap *map = reader->map;
    if (*node_text(root, "orientation")) TEXT_COPY(map->orientation, node_text(root, "orientation"));
    if (!tiled_is_orthogonal(map))
        reader_fail(reader, root,
                    "the orientation is %s, not orthogonal; set Orientation to Orthogonal in "
                    "Tiled's Map Properties",
                    map->orientation);
    map->infinite = value_answer(json_object_get(root, "infinite")) == ANSWER_YES;
    if (map->infinite) reader_note(reader, TILED_INFINITE);
    map->width = required_size(reader, root, "width", !map->infinite);
    map->height = required_size(reader, root, "height", !map->infinite);
    map->tile_width = required_size(reader, root, "tilewidth", 1);
    map->tile_height = required_size(reader, root, "tileheight", 1);
    read_mode(reader, root);
    read_level_properties(reader, json_object_get(root, "properties"));
}

static void hand_over(const TiledReader *reader, TiledMap *map) {
    map->layers = (TiledLayer *)reader->layers.data;
    map->layer_count = (int)(reader->layers.size / sizeof(TiledLayer));
    map->chunks = (TiledChunk *)reader->chunks.data;
    map->chunk_count = (int)(reader->chunks.size / sizeof(TiledChunk));
    map->objects = (TiledObject *)reader->objects.data;
    map->object_count = (int)(reader->objects.size / sizeof(TiledObject));
}

bool tiled_read(TiledMap *map, Bytes text, const char *path, TiledReadFile *read_file, Error *error) {
    *map = (TiledMap){.path = memory_copy_text(path), .orientation = "orthogonal"};
    TiledReader reader = {.map = map, .read_file = read_file, .path = path, .error = error};
    json_t *root = document_parse(&reader, text, "map");
    read_header(&reader, root);
    tilesets_read(&reader, root);
    read_layers(&reader, root, (LayerContext){0});
    json_decref(root);
    tilesets_free(&reader);
    templates_free(&reader);
    hand_over(&reader, map);
    return !reader.failed;
}

void tiled_free(TiledMap *map) {
    for (int i = 0; i < map->layer_count; i++) free(map->layers[i].name);
    for (int i = 0; i < map->chunk_count; i++) {
        free(map->chunks[i].roles);
        free(map->chunks[i].overhangs);
    }
    for (int i = 0; i < CAVEAT_COUNT; i++) free(map->caveats[i]);
    for (int i = 0; i < map->object_count; i++) free(map->objects[i].own_class);
    free(map->layers);
    free(map->chunks);
    free(map->objects);
    free(map->path);
    *map = (TiledMap){0};
}

bool tiled_is_orthogonal(const TiledMap *map) {
    return text_same_word(map->orientation, "orthogonal");
}

CellBox cell_box_join(CellBox a, CellBox b) {
    if (cell_box_empty(a) || cell_box_empty(b)) return cell_box_empty(a) ? b : a;
    return (CellBox){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                     a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static int64_t ceiling(double value) {
    return -tiled_floor(-value);
}

static void cover(double low, double high, int64_t *first, int64_t *end) {
    *first = ceiling(low - 0.5 - TILED_NOISE);
    *end = ceiling(high - 0.5 - TILED_NOISE);
    if (*end > *first) return;
    *first = tiled_floor(low + TILED_NOISE);
    *end = ceiling(high - TILED_NOISE);
    if (*end <= *first) *end = *first + 1;
}

CellBox tiled_cells_under(const TiledMap *map, double left, double top, double right, double bottom) {
    CellBox box;
    cover(left / map->tile_width, right / map->tile_width, &box.left, &box.right);
    cover(top / map->tile_height, bottom / map->tile_height, &box.top, &box.bottom);
    return box;
}
