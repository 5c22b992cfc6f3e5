/* Reads the two kinds of layer that hold something, and adds what they hold to the reader's map. */
#pragma once

#include "shared/formats/tiled/traits.h"

/* What a layer hands down to its tiles or objects. */
typedef struct {
    const char *name;
    double offset_x, offset_y; /* In pixels, with those of the groups around it. */
    Traits traits;             /* Its properties, over those of its groups. */
    Role named;                /* By its own class or name. */
    bool never_solid, has_parallax;
} LayerContext;

void tile_layer_read(TiledReader *reader, const json_t *layer, LayerContext context);
void object_layer_read(TiledReader *reader, const json_t *layer, LayerContext context);
/* Releases the templates that object layers have read. */
void templates_free(TiledReader *reader);
