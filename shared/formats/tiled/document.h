/* Turns a map, tileset or template into a tree. The caller releases each with json_decref(); NULL is a
 * failure. */
#pragma once

#include "shared/formats/tiled/reader.h"
#include "shared/os/file.h"

/* `kind` is "map", "tileset" or "template". Errors name `reader->path`. */
json_t *document_parse(TiledReader *reader, Bytes text, const char *kind);
/* Where a file is that the current document names. */
Path document_path(const TiledReader *reader, const char *source);
/* Reads and parses `reader->path`. A file that cannot be read is noted in the map and does not fail the
 * reader. */
json_t *document_fetch(TiledReader *reader, const char *kind);

/* The two syntaxes. `line` is the number of the first line of `text`. */
json_t *document_from_xml(TiledReader *reader, Bytes text, int line);
json_t *document_from_json(TiledReader *reader, Bytes text, int line);
