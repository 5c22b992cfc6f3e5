/* Tilesets, inside a map or in files of their own, and what they say of each tile. The reader owns them. */
#pragma once

#include "shared/formats/tiled/traits.h"

/* The top four bits of a tile's ID are flags, of which three flip it. */
#define GID_MASK 0x0FFFFFFFU
#define GID_FLIPS 0xE0000000U

typedef struct Tileset Tileset;

/* A tileset as a map or a template numbers it. */
typedef struct {
    uint32_t first_gid;
    const Tileset *tileset; /* May be NULL. */
} TilesetUse;

typedef struct {
    Traits traits;
    double width, height;      /* In pixels; 0 if unknown. */
    double anchor_x, anchor_y; /* Where an object's x and y lie in its picture: 0 to 1 from the top left. */
    double offset_x, offset_y; /* How far from its place it is drawn. */
    bool fits_grid, keeps_aspect, has_collision_shape;
} Tile;

TilesetUse tileset_read(TiledReader *reader, const json_t *node);
/* `gid` may carry flags. */
Tile tileset_tile(TilesetUse use, uint32_t gid);

void tilesets_read(TiledReader *reader, const json_t *map);
/* Looks among the map's tilesets. */
Tile tilesets_tile(const TiledReader *reader, uint32_t gid);
void tilesets_free(TiledReader *reader);
