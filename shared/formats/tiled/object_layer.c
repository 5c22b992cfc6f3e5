#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/tiled/document.h"
#include "shared/formats/tiled/layers.h"
#include "shared/formats/tiled/tilesets.h"

/* All that an object can take from a template. */
typedef struct {
    Traits traits;
    Role by_name;
    TiledShape shape;
    double width, height, rotation;
    bool is_tile;
    Tile tile;
} Description;

typedef struct {
    char *path;
    Description description;
} Template;

/* Lays what `node` says over `base`. A template numbers its tile by its `own_tileset`, and a map by NULL. */
static Description describe(TiledReader *reader, const json_t *node, Description base,
                            const TilesetUse *own_tileset) {
    Description own = base;
    Traits traits = traits_read(reader, node_class(node), json_object_get(node, "properties"));
    own.traits = traits_inherit(traits, base.traits);
    if (*node_text(node, "name"))
        own.by_name = role_of_word(node_text(node, "name"), reader->map->vocabulary);
    if (node_has(node, "ellipse") || node_has(node, "capsule")) own.shape = SHAPE_ROUND;
    if (node_has(node, "polygon")) own.shape = SHAPE_POLYGON;
    if (node_has(node, "polyline")) own.shape = SHAPE_POLYLINE;
    if (node_has(node, "text")) own.shape = SHAPE_TEXT;
    own.width = node_number(reader, node, "width", base.width);
    own.height = node_number(reader, node, "height", base.height);
    own.rotation = node_number(reader, node, "rotation", base.rotation);
    uint32_t gid = (uint32_t)node_int(reader, node, "gid", 0, INT32_MIN, UINT32_MAX);
    if (gid & GID_MASK) {
        own.is_tile = true;
        own.tile = own_tileset ? tileset_tile(*own_tileset, gid) : tilesets_tile(reader, gid);
    }
    return own;
}

static Description read_template(TiledReader *reader, const char *source) {
    Path path = document_path(reader, source);
    const Template *known = (const Template *)reader->templates.data;
    for (size_t i = 0; i < reader->templates.size / sizeof *known; i++)
        if (!strcmp(known[i].path, path.text)) return known[i].description;
    Template template = {.path = memory_copy_text(path.text)};
    const char *outer_path = reader->path;
    reader->path = template.path;
    json_t *root = document_fetch(reader, "template");
    TilesetUse tileset = tileset_read(reader, json_object_get(root, "tileset"));
    template.description = describe(reader, json_object_get(root, "object"), (Description){0}, &tileset);
    json_decref(root);
    reader->path = outer_path;
    reader_note(reader, TILED_TEMPLATES);
    buffer_append(&reader->templates, &template, sizeof template);
    return template.description;
}

void templates_free(TiledReader *reader) {
    Template *templates = (Template *)reader->templates.data;
    for (size_t i = 0; i < reader->templates.size / sizeof *templates; i++) free(templates[i].path);
    buffer_free(&reader->templates);
}

/* A layer of spawn points also holds coins and enemies, so its role goes only to objects without a class. */
static void choose_role(TiledObject *object, const Description *description, LayerContext context) {
    Traits traits = traits_inherit(description->traits, description->tile.traits);
    Role named = traits_allow(traits, traits.by_class);
    if (named == ROLE_NONE) named = traits_allow(traits, description->by_name);
    /* With a class of its own, it is no longer what its tile's properties say. */
    if (description->traits.has_class) traits.affirmed &= description->traits.affirmed | 1U << ROLE_MOVER;
    bool is_text = description->shape == SHAPE_TEXT;
    Role role = traits_role(traits, named, is_text ? (Traits){0} : context.traits,
                            traits.has_class || is_text ? ROLE_NONE : context.named);
    if (role == ROLE_NONE && !description->traits.has_class && traits.affirmed & 1U << ROLE_MOVER)
        role = ROLE_MOVER;
    object->role_is_layers = named == ROLE_NONE && role != traits_property_role(traits);
    object->role = role == ROLE_SOLID && context.never_solid ? ROLE_NONE : role;
    traits = traits_inherit(traits, context.traits);
    object->moving = role == ROLE_MOVER || traits.affirmed & 1U << ROLE_MOVER;
    object->crumbles = traits.crumbles;
    object->blinks = traits.blinks;
}

static double within_limits(double pixels) {
    return pixels > TILED_NUMBER_MAX    ? TILED_NUMBER_MAX
           : pixels < -TILED_NUMBER_MAX ? -TILED_NUMBER_MAX
                                        : pixels;
}

/* A tile object's picture, from its x and y. Its offset is stretched along with it. */
static void place_picture(const Tile *tile, double *left, double *top, double *width, double *height) {
    if (*width == 0) *width = tile->width;
    if (*height == 0) *height = tile->height;
    bool has_size = tile->width >= 1 && tile->height >= 1;
    double scale_x = has_size ? *width / tile->width : 1, scale_y = has_size ? *height / tile->height : 1;
    *left = -*width * tile->anchor_x;
    *top = -*height * tile->anchor_y;
    if (has_size && tile->keeps_aspect) {
        scale_x = scale_y = scale_x < scale_y ? scale_x : scale_y;
        *left += (*width - tile->width * scale_x) / 2;
        *top += (*height - tile->height * scale_y) / 2;
        *width = tile->width * scale_x;
        *height = tile->height * scale_y;
    }
    *left += within_limits(tile->offset_x * scale_x);
    *top += within_limits(tile->offset_y * scale_y);
}

/* Grows the object from its x and y, about which Tiled turns it, to its box. */
static void choose_box(TiledObject *object, const Description *description) {
    double width = description->width, height = description->height, left = 0, top = 0;
    if (description->is_tile) place_picture(&description->tile, &left, &top, &width, &height);
    double x[2] = {left, left + width}, y[2] = {top, top + height};
    int64_t turns = (tiled_floor(description->rotation / 90 + 0.5) % 4 + 4) % 4;
    for (int64_t i = 0; i < 2 * turns; i++) {
        double turned_x = -y[i % 2];
        y[i % 2] = x[i % 2];
        x[i % 2] = turned_x;
    }
    object->left += x[x[1] < x[0]];
    object->right += x[x[1] >= x[0]];
    object->top += y[y[1] < y[0]];
    object->bottom += y[y[1] >= y[0]];
}

static void read_object(TiledReader *reader, const json_t *node, LayerContext context) {
    const char *template = node_text(node, "template");
    Description description =
        describe(reader, node, *template ? read_template(reader, template) : (Description){0}, NULL);
    TiledObject object = {.id = (int)node_int(reader, node, "id", 0, 0, INT32_MAX),
                          .line = node_line(node),
                          .own_class = *node_class(node) ? memory_copy_text(node_class(node)) : NULL,
                          .shape = description.shape,
                          .rotation = description.rotation};
    object.left = object.right = node_number(reader, node, "x", 0) + context.offset_x;
    object.top = object.bottom = node_number(reader, node, "y", 0) + context.offset_y;
    choose_role(&object, &description, context);
    choose_box(&object, &description);
    if (object.role != ROLE_NONE && context.has_parallax)
        reader_caveat(reader, CAVEAT_PARALLAX, context.name);
    buffer_append(&reader->objects, &object, sizeof object);
    reader_note(reader, TILED_OBJECTS);
    if (*node_text(node, "class")) reader_note(reader, TILED_CLASS_ATTRIBUTE);
    if (*node_text(node, "type")) reader_note(reader, TILED_TYPE_ATTRIBUTE);
}

void object_layer_read(TiledReader *reader, const json_t *layer, LayerContext context) {
    json_t *objects = node_list(reader, layer, "objects");
    for (size_t i = 0; i < json_array_size(objects) && !reader->failed; i++)
        read_object(reader, json_array_get(objects, i), context);
}
