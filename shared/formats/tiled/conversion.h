/* What the two modes' conversions share. Private to this folder. */
#pragma once

#include "shared/formats/tiled/convert.h"

typedef struct {
    const TiledMap *map;
    TiledReport *report;
    Error *error;
} Conversion;

/* Each puts the file before the text, and the line and ID of `object` unless it is NULL. */
void conversion_warn(const Conversion *conversion, const TiledObject *object, const char *format, ...)
    PRINTF_LIKE(3, 4);
void conversion_refuse(const Conversion *conversion, const TiledObject *object, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define conversion_fail(...) (conversion_refuse(__VA_ARGS__), error_reported())

/* Whether the object has a role, and a shape that can play it. */
bool object_takes_part(const TiledObject *object);
CellBox object_cells(const TiledMap *map, const TiledObject *object);
/* Around its tiles and the objects that take part: all that there is of an infinite map. */
CellBox map_contents(const TiledMap *map);

Level *convert_course(const Conversion *conversion);
Level *convert_tower(const Conversion *conversion);
