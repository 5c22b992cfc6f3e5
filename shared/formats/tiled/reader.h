/* The state of reading one map, and checked access to its documents' fields. Private to this folder.
 *
 * XML and JSON both become one tree, in the shape of Tiled's JSON, so the format is interpreted once.
 * The first failure sticks, and after it every field gives its fallback. */
#pragma once

#include <jansson.h>

#include "shared/formats/tiled/map.h"

/* Together these bound the memory and time that a map and all its files can take. */
enum {
    TILED_VALUES_MAX = 500000, /* Elements, attributes and JSON values; cells are not counted. */
    TILED_FILES_MAX = 1024,
    TILED_BYTES_MAX = 4 * FILE_SIZE_MAX,
    TILED_NUMBER_MAX = INT32_MAX,
};

/* The member in which a node from XML keeps its line. No attribute can have this name. */
#define TILED_LINE_KEY "#line"

typedef struct {
    TiledMap *map;
    TiledReadFile *read_file;
    const char *path; /* Of the document being read. */
    Error *error;
    bool failed;
    size_t values, files, bytes, unpacked_bytes;
    Buffer layers, chunks, objects; /* The map's arrays, while they grow. */
    Buffer tilesets, tileset_uses;  /* See tilesets.c. */
    Buffer templates;               /* See object_layer.c. */
} TiledReader;

/* Both return false. Line 0 is left out, as is the line of a node that has none. */
bool reader_fail_at(TiledReader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);
#define reader_fail(reader, node, ...) reader_fail_at((reader), node_line(node), __VA_ARGS__)
/* Counts values against TILED_VALUES_MAX, and nesting against FILE_NESTING_MAX. */
bool reader_admit(TiledReader *reader, int line, size_t values, int depth);
void reader_note(TiledReader *reader, TiledFeature feature);
/* Keeps a copy of `name`, if it is the first with that caveat. */
void reader_caveat(TiledReader *reader, TiledCaveat caveat, const char *name);

int node_line(const json_t *node);
bool node_has(const json_t *node, const char *key);
/* "" unless it is a string. */
const char *node_text(const json_t *node, const char *key);
/* The class, which Tiled 1.9 wrote as "class" and all other versions as "type". */
const char *node_class(const json_t *node);
/* These take numbers and strings alike. */
double node_number(TiledReader *reader, const json_t *node, const char *key, double fallback);
int64_t node_int(TiledReader *reader, const json_t *node, const char *key, int64_t fallback, int64_t low,
                 int64_t high);
/* The array of that name, or NULL, which Jansson treats as empty. */
json_t *node_list(TiledReader *reader, const json_t *node, const char *key);

typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES } Answer;

/* Reads true, yes and 1, and their opposites. */
Answer value_answer(const json_t *value);
