/* Makes a level of a Tiled map: a course from its tiles and objects, or a tower from its objects. */
#pragma once

#include "shared/formats/tiled/map.h"
#include "shared/level/level.h"

enum { TILED_WARNINGS_MAX = 20 };

/* What was recognised, whether or not it came to a level. Starts as {0}. */
typedef struct {
    int counts[ROLE_COUNT]; /* Cells in a course, objects in a tower. */
    Error warnings[TILED_WARNINGS_MAX];
    int warning_count;
} TiledReport;

/* A sealed level with a finish, which the caller owns; or NULL. */
Level *tiled_convert(const TiledMap *map, TiledReport *report, Error *error);
