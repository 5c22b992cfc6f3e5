/* Tiled's XML, rebuilt in the shape of its JSON. Attributes stay strings, and unknown elements are dropped.
 */
#include <expat.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/formats/tiled/document.h"

enum { TAG_ATTRIBUTES_MAX = 10000 };

typedef enum {
    ENTRY,  /* A node in its parent's list. */
    LAYER,  /* An entry whose "type" tells the kinds apart. */
    MEMBER, /* A node under its own key. */
    MERGED, /* Its attributes and children belong to its parent. */
    MARK,   /* Only its presence matters. */
    CELL,   /* One tile of a layer. */
} Placement;

typedef struct {
    const char *parent, *name; /* A NULL parent is any. */
    Placement placement;
    const char *key;
} Rule;

static const Rule RULES[] = {
    {"data", "tile", CELL, NULL},
    {"chunk", "tile", CELL, NULL},
    {"map", "tileset", ENTRY, "tilesets"},
    {"template", "tileset", MEMBER, "tileset"},
    {"template", "object", MEMBER, "object"},
    {"tileset", "tile", ENTRY, "tiles"},
    {"tileset", "tileoffset", MEMBER, "tileoffset"},
    {"tile", "image", MEMBER, "image"},
    {"tile", "objectgroup", MARK, "objectgroup"},
    {NULL, "layer", LAYER, "tilelayer"},
    {NULL, "objectgroup", LAYER, "objectgroup"},
    {NULL, "imagelayer", LAYER, "imagelayer"},
    {NULL, "group", LAYER, "group"},
    {"layer", "data", MERGED, NULL},
    {"data", "chunk", ENTRY, "chunks"},
    {"objectgroup", "object", ENTRY, "objects"},
    {"object", "ellipse", MARK, "ellipse"},
    {"object", "capsule", MARK, "capsule"},
    {"object", "polygon", MARK, "polygon"},
    {"object", "polyline", MARK, "polyline"},
    {"object", "text", MARK, "text"},
    {NULL, "properties", MERGED, NULL},
    {"properties", "property", ENTRY, "properties"},
};

typedef struct {
    const char *name;
    json_t *node;         /* NULL inside what is dropped. */
    const char *text_key; /* The member that takes its text, if any does. */
} Open;

typedef struct {
    TiledReader *reader;
    XML_Parser parser;
    int first_line, depth;
    Open open[FILE_NESTING_MAX];
    json_t *root;
    Buffer text;
} Builder;

#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber /* Which later versions deprecate. */
#endif

static int current_line(const Builder *builder) {
    return builder->first_line - 1 + (int)XML_GetCurrentLineNumber64(builder->parser);
}

static const Rule *find_rule(const char *parent, const char *name) {
    for (const Rule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++)
        if (!strcmp(rule->name, name) && (!rule->parent || !strcmp(rule->parent, parent))) return rule;
    return NULL;
}

static json_t *fill_node(const Builder *builder, json_t *node, const char **attributes) {
    for (; *attributes; attributes += 2) json_object_set_new(node, attributes[0], json_string(attributes[1]));
    if (!node_line(node)) json_object_set_new(node, TILED_LINE_KEY, json_integer(current_line(builder)));
    return node;
}

static void append_node(json_t *parent, const char *key, json_t *node) {
    if (!json_is_array(json_object_get(parent, key))) json_object_set_new(parent, key, json_array());
    json_array_append_new(json_object_get(parent, key), node);
}

static void append_cell(Builder *builder, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (!strcmp(attributes[0], "gid")) gid = attributes[1];
    buffer_append(&builder->text, gid, strlen(gid));
    buffer_append_byte(&builder->text, ',');
}

/* Returns the node that takes the element's children. */
static json_t *place(Builder *builder, const Rule *rule, json_t *parent, const char **attributes) {
    if (rule->placement == CELL) append_cell(builder, attributes);
    if (rule->placement == MARK) json_object_set_new(parent, rule->key, json_true());
    if (rule->placement == CELL || rule->placement == MARK) return NULL;
    if (rule->placement == MERGED) return fill_node(builder, parent, attributes);
    json_t *node = fill_node(builder, json_object(), attributes);
    if (rule->placement == LAYER) json_object_set_new(node, "type", json_string(rule->key));
    if (rule->placement == MEMBER)
        json_object_set_new(parent, rule->key, node);
    else
        append_node(parent, rule->placement == LAYER ? "layers" : rule->key, node);
    return node;
}

static Open open_root(Builder *builder, const char *name, const char **attributes) {
    builder->root = fill_node(builder, json_object(), attributes);
    json_object_set_new(builder->root, "type", json_string(name));
    const char *known = !strcmp(name, "map") ? "map" : !strcmp(name, "tileset") ? "tileset" : "template";
    return (Open){.name = known, .node = builder->root};
}

static Open open_child(Builder *builder, const Rule *rule, json_t *parent, const char **attributes) {
    Open open = {.name = rule->name, .node = place(builder, rule, parent, attributes)};
    bool is_data = !strcmp(rule->name, "data");
    if (is_data && !node_has(parent, "encoding")) json_object_set_new(parent, "encoding", json_string("xml"));
    if (is_data || !strcmp(rule->name, "chunk")) open.text_key = "data";
    if (!strcmp(rule->name, "property") && !node_has(open.node, "value")) open.text_key = "value";
    if (open.text_key) buffer_truncate(&builder->text, 0);
    return open;
}

/* An element counts twice, since its node also keeps a line. A plain cell costs no more than its text. */
static size_t count_values(const Builder *builder, const Rule *rule, const char **attributes) {
    size_t count = (size_t)XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    bool is_plain = count == 0 || (count == 1 && !strcmp(attributes[0], "gid"));
    return rule && rule->placement == CELL && is_plain ? 0 : 2 + count;
}

static void on_start(void *context, const char *name, const char **attributes) {
    Builder *builder = context;
    const Open *parent = builder->depth > 0 ? &builder->open[builder->depth - 1] : NULL;
    const Rule *rule = parent && parent->node ? find_rule(parent->name, name) : NULL;
    size_t values = count_values(builder, rule, attributes);
    if (!reader_admit(builder->reader, current_line(builder), values, builder->depth + 1)) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    Open open = {0};
    if (!parent) open = open_root(builder, name, attributes);
    if (rule) open = open_child(builder, rule, parent->node, attributes);
    builder->open[builder->depth++] = open;
}

static void on_end(void *context, const char *name) {
    Builder *builder = context;
    (void)name;
    if (builder->reader->failed) return; /* Expat still closes the element at which it was stopped. */
    const Open *open = &builder->open[--builder->depth];
    if (!open->text_key) return;
    json_object_set_new(open->node, open->text_key, json_string(buffer_text(&builder->text)));
    buffer_truncate(&builder->text, 0);
}

static void on_text(void *context, const char *text, int length) {
    Builder *builder = context;
    if (builder->depth > 0 && builder->open[builder->depth - 1].text_key)
        buffer_append(&builder->text, text, (size_t)length);
}

/* Early maps name a DTD, which is never fetched. Only declarations in the file itself could expand. */
static void on_doctype(void *context, const char *name, const char *system_id, const char *public_id,
                       int has_declarations) {
    Builder *builder = context;
    (void)name, (void)system_id, (void)public_id;
    if (!has_declarations) return;
    reader_fail_at(builder->reader, current_line(builder),
                   "declares XML entities, which can expand past any limit; remove the DOCTYPE");
    XML_StopParser(builder->parser, XML_FALSE);
}

/* Expat stores all of a tag's attributes before it reports any, so they are bounded beforehand. */
static bool tags_are_small(TiledReader *reader, Bytes text, int line) {
    int attributes = 0;
    for (size_t i = 0; i < text.size; i++) {
        line += text.data[i] == '\n';
        attributes = text.data[i] == '<' ? 0 : attributes + (text.data[i] == '=');
        if (attributes > TAG_ATTRIBUTES_MAX)
            return reader_fail_at(reader, line, "a tag is past the limit of %d attributes",
                                  TAG_ATTRIBUTES_MAX);
    }
    return true;
}

json_t *document_from_xml(TiledReader *reader, Bytes text, int line) {
    if (!tags_are_small(reader, text, line)) return NULL;
    Builder builder = {.reader = reader, .parser = XML_ParserCreate(NULL), .first_line = line};
    if (!builder.parser) abort();
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    if (XML_Parse(builder.parser, (const char *)text.data, (int)text.size, XML_TRUE) != XML_STATUS_OK)
        reader_fail_at(reader, current_line(&builder), "not valid XML: %s",
                       XML_ErrorString(XML_GetErrorCode(builder.parser)));
    XML_ParserFree(builder.parser);
    buffer_free(&builder.text);
    return builder.root;
}
