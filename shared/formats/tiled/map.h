/* A Tiled map as it was read, from XML or JSON, before it becomes a level. A TiledMap owns all that it holds.
 */
#pragma once

#include "shared/formats/tiled/roles.h"
#include "shared/level/level.h"

/* How the tilesets and templates that a map names are fetched; the signature of file_read(). */
typedef bool TiledReadFile(const char *path, Buffer *out, Error *error);

/* What a map uses of the format: bit numbers in TiledMap.features. */
typedef enum {
    TILED_CSV,
    TILED_XML,
    TILED_BASE64,
    TILED_GZIP,
    TILED_ZLIB,
    TILED_ZSTD,
    TILED_FLIP_BITS,
    TILED_INFINITE,
    TILED_EXTERNAL_TILESET,
    TILED_GROUPS,
    TILED_OBJECTS,
    TILED_TEMPLATES,
    TILED_CLASS_ATTRIBUTE,
    TILED_TYPE_ATTRIBUTE,
    TILED_COLLISION_SHAPES,
    TILED_FEATURE_COUNT,
} TiledFeature;

/* Cells from (left, top) up to but not including (right, bottom). As in Tiled, y grows downward. */
typedef struct {
    int64_t left, top, right, bottom;
} CellBox;

/* The cells that a tile is drawn on, as the distance of each side from that of its own cell. */
typedef struct {
    int16_t left, top, right, bottom;
} Overhang;

typedef struct {
    CellBox box;         /* Moved by its layer's offset, to the nearest cell. */
    uint8_t *roles;      /* A Role for each cell, row by row. */
    Overhang *overhangs; /* Likewise; NULL if every tile keeps to its cell. */
} TiledChunk;

/* What Tiled shows but a level cannot hold. */
typedef enum {
    CAVEAT_PARALLAX,
    CAVEAT_COLLISION_SHAPE,
    CAVEAT_TURNED_TILE,
    CAVEAT_IMAGE_LAYER,
    CAVEAT_TILESET_ROLE,
    CAVEAT_TOWER_TILES,
    CAVEAT_THEME,
    CAVEAT_COUNT,
} TiledCaveat;

typedef struct {
    char *name;
    int non_empty, flipped;
} TiledLayer;

typedef enum { SHAPE_BOX, SHAPE_ROUND, SHAPE_POLYGON, SHAPE_POLYLINE, SHAPE_TEXT } TiledShape;

typedef struct {
    int id, line;    /* 0 where the file gives none. */
    char *own_class; /* As written on the object itself, or NULL. */
    Role role;
    bool role_is_layers; /* Nothing on the object itself named it. */
    TiledShape shape;
    double rotation; /* Degrees clockwise. */
    double left, top, right,
        bottom; /* Pixels, with offsets, alignment and the nearest quarter turn applied. */
    bool moving;
    int crumbles, blinks;
} TiledObject;

typedef struct {
    char *path;
    char orientation[32];
    bool climb, infinite;
    uint32_t format; /* Of the level. */
    Vocabulary vocabulary;
    LevelLabels labels;
    int width, height, tile_width, tile_height;
    unsigned features;
    CellBox used;       /* Around all tiles, at the places that the file gives them. */
    CellBox drawn;      /* The same, moved by their layers' offsets. */
    TiledLayer *layers; /* Tile layers in document order, out of their groups. */
    TiledChunk *chunks;
    TiledObject *objects;
    int layer_count, chunk_count, object_count;
    char *caveats[CAVEAT_COUNT]; /* The name of the first layer or tileset with each, or NULL. */
    Error obstacle; /* Why no level can be made of it, such as a missing tileset; empty if nothing was met. */
} TiledMap;

/* In cells. Tiled leaves rounding errors in positions. */
#define TILED_NOISE 1e-4

/* Whether `text` opens like XML or JSON, as no level text does. */
bool tiled_recognise(Bytes text);
/* `path` names the text in errors, and other files are found from it. Free the map either way: after a
 * failure only its orientation means anything. */
bool tiled_read(TiledMap *map, Bytes text, const char *path, TiledReadFile *read_file, Error *error);
void tiled_free(TiledMap *map);
bool tiled_is_orthogonal(const TiledMap *map);

static inline bool cell_box_empty(CellBox box) {
    return box.right <= box.left || box.bottom <= box.top;
}

static inline CellBox overhang_cells(Overhang over, int64_t x, int64_t y) {
    return (CellBox){x + over.left, y + over.top, x + 1 + over.right, y + 1 + over.bottom};
}

/* The smallest box around both. */
CellBox cell_box_join(CellBox a, CellBox b);
/* The cells whose centres a box in pixels covers; where it is too thin for that, those that it touches. */
CellBox tiled_cells_under(const TiledMap *map, double left, double top, double right, double bottom);
/* The largest whole number that is not above `value`, which is well within 64 bits. */
static inline int64_t tiled_floor(double value) {
    int64_t whole = (int64_t)value;
    return whole - ((double)whole > value);
}
