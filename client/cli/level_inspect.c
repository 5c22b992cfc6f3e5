/* hoprace-cli level inspect: prints what a level or a Tiled map holds, even if it cannot be raced. */
#include "client/cli/commands.h"
#include "client/cli/facts.h"
#include "shared/base/digest.h"
#include "shared/base/memory.h"
#include "shared/formats/level_text.h"
#include "shared/formats/tiled/convert.h"
#include "shared/os/file.h"
#include "shared/pilot/solver.h"

static const char *const FEATURE_NAMES[TILED_FEATURE_COUNT] = {
    [TILED_CSV] = "csv",
    [TILED_XML] = "xml",
    [TILED_BASE64] = "base64",
    [TILED_GZIP] = "base64+gzip",
    [TILED_ZLIB] = "base64+zlib",
    [TILED_ZSTD] = "base64+zstd",
    [TILED_FLIP_BITS] = "flip-bits",
    [TILED_INFINITE] = "infinite",
    [TILED_EXTERNAL_TILESET] = "external-tileset",
    [TILED_GROUPS] = "groups",
    [TILED_OBJECTS] = "objects",
    [TILED_TEMPLATES] = "templates",
    [TILED_CLASS_ATTRIBUTE] = "class-attribute",
    [TILED_TYPE_ATTRIBUTE] = "type-attribute",
    [TILED_COLLISION_SHAPES] = "tile-collision-shapes",
};

static json_t *describe_point(Point point) {
    return json_pack("[ff]", (double)point.x / UNIT, (double)point.y / UNIT);
}

static json_t *describe_tower(const Tower *tower) {
    const Objects *platforms = &tower->objects[OBJECT_PLATFORM];
    int moving = 0, crumbling = 0, blinking = 0;
    for (int i = 0; i < platforms->count; i++) {
        moving += platforms->items[i].moving;
        crumbling += platforms->items[i].crumbles > 0;
        blinking += platforms->items[i].blinks > 0;
    }
    return json_pack("{s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "castle", describe_point(tower->castle),
                     "platforms", platforms->count, "moving", moving, "crumbling", crumbling, "springs",
                     tower->objects[OBJECT_SPRING].count, "squirrels", tower->objects[OBJECT_SQUIRREL].count,
                     "coins", tower->objects[OBJECT_COIN].count, "blinking", blinking);
}

static json_t *describe_course(const Course *course) {
    int cells[UINT8_MAX + 1] = {0};
    for (int i = 0; i < course->columns * course->rows; i++) cells[course->cells[i]]++;
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "columns", course->columns, "rows",
                     course->rows, "blocks", cells[CELL_BLOCK], "one_ways", cells[CELL_ONE_WAY], "spikes",
                     cells[CELL_SPIKE], "coins", cells[CELL_COIN], "checkpoints", cells[CELL_CHECKPOINT],
                     "finishes", cells[CELL_FINISH], "springs", cells[CELL_SPRING], "boost_strips",
                     cells[CELL_STRIP_RIGHT] + cells[CELL_STRIP_LEFT]);
}

static json_t *describe_level(const Level *level) {
    Buffer text = {0};
    level_write_content(level, &text);
    DigestText hash = digest_text(digest_of(buffer_bytes(&text)));
    buffer_free(&text);
    json_t *facts = json_pack("{s:s, s:o}", "hash", hash.text, "start", describe_point(level->start));
    json_object_update_new(facts, level->mode == MODE_CLIMB ? describe_tower(&level->tower)
                                                            : describe_course(&level->course));
    json_object_update_new(facts, json_pack("{s:i, s:s}", "version", (int)level->format, "theme",
                                            THEME_NAMES[level->labels.theme]));
    return facts;
}

static void add_route_verdict(json_t *facts, const Level *level) {
    Tape route = {0};
    Error problem;
    bool solvable = solve_level(level, &route, &problem);
    tape_free(&route);
    json_object_update_new(facts, json_pack("{s:b, s:o}", "solvable", solvable, "route_problem",
                                            solvable ? json_null() : facts_text(problem.text)));
}

/* Without a level, `problem` says why. */
static void add_verdict(json_t *facts, Mode mode, const Level *level, Error *problem) {
    bool raceable = level && level_check_raceable(level, problem);
    json_object_update_new(facts, json_pack("{s:s, s:o, s:b, s:o}", "mode", MODE_NAMES[mode], "level",
                                            level ? describe_level(level) : json_null(), "raceable", raceable,
                                            "problem", raceable ? json_null() : facts_text(problem->text)));
    if (raceable) add_route_verdict(facts, level);
}

static json_t *describe_layers(const TiledMap *map) {
    json_t *layers = json_array();
    for (int i = 0; i < map->layer_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        json_array_append_new(layers, json_pack("{s:o, s:i, s:i}", "name", facts_text(layer->name),
                                                "non_empty", layer->non_empty, "flipped", layer->flipped));
    }
    return layers;
}

static json_t *count_classes(const TiledMap *map) {
    json_t *classes = json_object();
    for (int i = 0; i < map->object_count; i++) {
        const char *name = map->objects[i].own_class;
        if (name)
            json_object_set_new(classes, name,
                                json_integer(json_integer_value(json_object_get(classes, name)) + 1));
    }
    return classes;
}

static json_t *describe_box(CellBox box) {
    if (cell_box_empty(box)) return json_null();
    return json_pack("{s:I, s:I, s:I, s:I}", "x", (json_int_t)box.left, "y", (json_int_t)box.top, "width",
                     (json_int_t)(box.right - box.left), "height", (json_int_t)(box.bottom - box.top));
}

static json_t *describe_map(const TiledMap *map) {
    json_t *features = json_array();
    for (size_t i = 0; i < COUNT_OF(FEATURE_NAMES); i++)
        if (map->features & 1U << i) json_array_append_new(features, json_string(FEATURE_NAMES[i]));
    /* clang-format off */
    return json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:b, s:o, s:i, s:o, s:o*, s:o}",
                     "format", "tiled",
                     "orientation", "orthogonal",
                     "width", map->width, "height", map->height,
                     "tile_width", map->tile_width, "tile_height", map->tile_height,
                     "infinite", map->infinite,
                     "tile_layers", describe_layers(map),
                     "object_count", map->object_count,
                     "object_classes", count_classes(map),
                     "used_bounds", map->infinite ? describe_box(map->used) : NULL,
                     "features", features);
    /* clang-format on */
}

static void add_conversion(json_t *facts, const TiledMap *map) {
    TiledReport report = {0};
    Error problem;
    Level *level = tiled_convert(map, &report, &problem);
    json_t *roles = json_object(), *warnings = json_array();
    for (Role role = ROLE_COIN; role < ROLE_COUNT; role++)
        if (report.counts[role] > 0)
            json_object_set_new(roles, role_name(role), json_integer(report.counts[role]));
    for (int i = 0; i < report.warning_count; i++)
        json_array_append_new(warnings, facts_text(report.warnings[i].text));
    json_object_set_new(facts, "recognised", roles);
    json_object_set_new(facts, "warnings", warnings);
    add_verdict(facts, map->climb ? MODE_CLIMB : MODE_RUN, level, &problem);
    level_destroy(level);
}

/* Scripts still learn which orientation it was. */
static void print_refusal(const TiledMap *map) {
    Error cause;
    error_set(&cause, "orientation is %s, not orthogonal", map->orientation);
    command_print_json(
        json_pack("{s:s, s:o}", "refuse", cause.text, "orientation", facts_text(map->orientation)));
}

static int inspect_map(Bytes text, const char *path, FactsOptions options) {
    TiledMap map;
    Error error;
    json_t *facts = tiled_read(&map, text, path, file_read_regular, &error) ? describe_map(&map) : NULL;
    if (facts) add_conversion(facts, &map);
    if (options.json && !tiled_is_orthogonal(&map)) print_refusal(&map);
    tiled_free(&map);
    return facts ? facts_print(facts, options) : command_fail(&error);
}

static int inspect_text(Bytes text, const char *path, FactsOptions options) {
    Error error;
    Level *level = level_parse(text, path, &error);
    if (!level) return command_fail(&error);
    json_t *facts = json_pack("{s:s}", "format", "text");
    add_verdict(facts, level->mode, level, &error);
    level_destroy(level);
    return facts_print(facts, options);
}

static int run(Call *call) {
    FactsOptions options = {0};
    if (!command_parse(call, FACTS_FLAGS, &options)) return call->exit_code;
    const char *path = call->arguments.operands[0];
    Buffer contents = {0};
    Error error;
    bool read = file_read(path, &contents, &error);
    Bytes text = buffer_bytes(&contents);
    int exit_code = read ? (tiled_recognise(text) ? inspect_map : inspect_text)(text, path, options)
                         : command_fail(&error);
    buffer_free(&contents);
    return exit_code;
}

const Command COMMAND_LEVEL_INSPECT = {
    "level inspect", "LEVEL", 1, 1, "Print what a level or a Tiled map holds", run};
