/* A layer's tile IDs, from CSV or from base64 with any of Tiled's compressions. */
#pragma once

#include "shared/formats/tiled/reader.h"

/* Notes the layer's encoding among the map's features, or fails if it is unknown. */
TiledFeature decode_encoding(TiledReader *reader, const json_t *layer);
/* The `count` IDs in `text`, for the caller to free; or NULL, and what is wrong with them in `problem`. */
uint32_t *decode_tiles(TiledReader *reader, TiledFeature encoding, const char *text, uint64_t count,
                       Error *problem);
