#include <stdarg.h>
#include <stdio.h>

#include "shared/formats/tiled/conversion.h"

PRINTF_LIKE(4, 0)
static void locate(Error *out, const TiledMap *map, const TiledObject *object, const char *format,
                   va_list arguments) {
    Buffer text = {0};
    char line[16] = "", id[32] = "";
    buffer_vprintf(&text, format, arguments);
    if (object && object->line > 0) snprintf(line, sizeof line, ":%d", object->line);
    if (object && object->id > 0) snprintf(id, sizeof id, "object %d: ", object->id);
    error_set(out, "%s%s: %s%s", map->path, line, id, buffer_text(&text));
    buffer_free(&text);
}

void conversion_warn(const Conversion *conversion, const TiledObject *object, const char *format, ...) {
    TiledReport *report = conversion->report;
    if (report->warning_count == TILED_WARNINGS_MAX) {
        error_set(&report->warnings[TILED_WARNINGS_MAX - 1], "%s: further warnings are left out",
                  conversion->map->path);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    locate(&report->warnings[report->warning_count++], conversion->map, object, format, arguments);
    va_end(arguments);
}

void conversion_refuse(const Conversion *conversion, const TiledObject *object, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    locate(conversion->error, conversion->map, object, format, arguments);
    va_end(arguments);
}

static bool is_outline(const TiledObject *object) {
    return object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE;
}

bool object_takes_part(const TiledObject *object) {
    return object->role != ROLE_NONE && !is_outline(object);
}

CellBox object_cells(const TiledMap *map, const TiledObject *object) {
    return tiled_cells_under(map, object->left, object->top, object->right, object->bottom);
}

CellBox map_contents(const TiledMap *map) {
    CellBox box = map->drawn;
    for (int i = 0; i < map->object_count; i++)
        if (object_takes_part(&map->objects[i]))
            box = cell_box_join(box, object_cells(map, &map->objects[i]));
    return box;
}

/* Up to 3 cells across, a round shape covers the same centres as its box. */
static bool loses_corners(const TiledMap *map, const TiledObject *object) {
    CellBox box = object_cells(map, object);
    bool fills = object->role >= ROLE_ONEWAY && object->role <= ROLE_FINISH && !map->climb;
    return fills && object->shape == SHAPE_ROUND && (box.right - box.left) * (box.bottom - box.top) > 9;
}

static void warn_of_caveats(const Conversion *conversion) {
    static const char *const texts[CAVEAT_COUNT] = {
        [CAVEAT_PARALLAX] =
            "has a parallax factor, which is ignored: it counts where it lies at a factor of 1",
        [CAVEAT_COLLISION_SHAPE] =
            "has tiles with collision shapes, which are ignored: the whole tile counts",
        [CAVEAT_TURNED_TILE] =
            "has turned or upside-down tiles, but spikes and one-way floors always face up",
        [CAVEAT_IMAGE_LAYER] = "is an image layer, which can have no role; draw it with tiles or objects",
        [CAVEAT_TILESET_ROLE] =
            "is a tileset, whose own class and properties are ignored; set them on its tiles",
        [CAVEAT_TOWER_TILES] = "has tiles with a role, but in a climb map only objects count",
        [CAVEAT_THEME] = "is no theme, and is ignored; a theme is meadow, dunes, glacier or cavern",
    };
    for (int i = 0; i < CAVEAT_COUNT; i++)
        if (conversion->map->caveats[i])
            conversion_warn(conversion, NULL, "'%.60s' %s", conversion->map->caveats[i], texts[i]);
}

static void warn_of_shape(const Conversion *conversion, const TiledObject *object) {
    if (object->role == ROLE_NONE) return;
    if (is_outline(object))
        conversion_warn(conversion, object, "a %s is ignored; draw this %s with rectangles",
                        object->shape == SHAPE_POLYGON ? "polygon" : "polyline", role_name(object->role));
    else if (object->rotation != 0)
        conversion_warn(conversion, object, "its rotation counts only as the nearest quarter turn");
    else if (loses_corners(conversion->map, object))
        conversion_warn(conversion, object, "a round shape counts as the rectangle around it");
}

Level *tiled_convert(const TiledMap *map, TiledReport *report, Error *error) {
    Conversion conversion = {map, report, error};
    warn_of_caveats(&conversion);
    for (int i = 0; i < map->object_count; i++) warn_of_shape(&conversion, &map->objects[i]);
    Level *level = map->climb ? convert_tower(&conversion) : convert_course(&conversion);
    if (level) {
        level->format = map->format;
        level->labels = map->labels;
    }
    if (!map->obstacle.text[0]) return level;
    /* It outranks any other failure, which it may well have caused. */
    *error = map->obstacle;
    level_destroy(level);
    return NULL;
}
