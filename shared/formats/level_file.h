/* Reads a level from a file, which holds level text or a Tiled map whatever its name. */
#pragma once

#include "shared/formats/tiled/convert.h"

/* A sealed level that the caller owns, or NULL. */
Level *level_load(const char *path, Error *error);
/* The same, but refuses a level that cannot be raced. */
Level *level_load_raceable(const char *path, Error *error);
/* The same as level_load(), with a map's warnings in `report`. */
Level *level_load_reporting(const char *path, TiledReport *report, Error *error);
/* Whether an entry of a folder of levels is one, and not a tileset, a picture or a hidden file. */
bool level_is_file_name(const char *name);
