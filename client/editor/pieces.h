/* The palette: everything that can be put into a level, and how each is put. */
#pragma once

#include "client/editor/blueprint.h"

typedef enum { PIECE_CELL, PIECE_OBJECT, PIECE_ANCHOR } PieceKind;

typedef struct {
    const char *name; /* To be translated. */
    PieceKind kind;
    Cell cell;
    ObjectKind object;
    Object traits; /* Of a platform. */
} Piece;

typedef struct {
    const Piece *pieces;
    int count;
} Palette;

Palette palette_of(Mode mode);

/* Whether dragging leaves a trail of it. Any other piece follows the drag, and stays where that ends. */
bool piece_trails(const Piece *piece);
/* On a platform, another kind of platform changes that one instead. False past the limit of such pieces. */
bool piece_place(const Piece *piece, Blueprint *blueprint, GridSlot slot);
/* Removes whatever shows there, but never the start or the castle. */
void piece_erase(Blueprint *blueprint, GridSlot slot);
/* Moves `slot` to that of the piece that shows there. False if there is none. */
bool piece_find(const Blueprint *blueprint, GridSlot *slot);
