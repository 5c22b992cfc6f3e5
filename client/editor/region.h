/* What is done to a rectangle of slots at once: copying, clearing, filling and moving. */
#pragma once

#include "client/editor/blueprint.h"
#include "shared/base/buffer.h"

/* A copy of the pieces in a rectangle, without the start or the castle. Starts as {0}, which is empty. */
typedef struct {
    int columns, rows;
    Buffer cells;                 /* Row by row from the bottom. */
    Buffer objects[OBJECT_KINDS]; /* Of Object, placed from the lower-left slot. */
} Cutting;

void cutting_free(Cutting *cutting);
/* The slots that it covers with its lower left at `slot`, or as near to that as the limits allow. */
CellRange cutting_region(const Cutting *cutting, const Blueprint *blueprint, GridSlot slot);

/* The caller frees it. */
Cutting region_copy(const Blueprint *blueprint, CellRange region);
void region_clear(Blueprint *blueprint, CellRange region);
/* These two are false if a limit left some pieces out. A cutting's empty cells leave what is under them. */
bool region_paste(Blueprint *blueprint, const Cutting *cutting, CellRange region);
bool region_fill(Blueprint *blueprint, CellRange region, Cell cell);
/* Puts its lower left at `slot`, or as near as the limits allow. Returns where it is then. */
CellRange region_move(Blueprint *blueprint, CellRange region, GridSlot slot);
