/* Finds a tower's objects near a height at once, however tall the tower is. */
#pragma once

#include "shared/base/fixed.h"

/* Bands are about 1.5 units tall; a power of two makes finding one a shift. */
enum { BAND_SHIFT = 19 };

typedef struct {
    uint16_t *numbers;     /* Every object's, band by band. */
    uint16_t *band_starts; /* Where each band starts in `numbers`, then where the last ends. */
    Fixed bottom;
    int band_count;
} HeightIndex;

/* Object numbers from `at` up to, but without, `end`. */
typedef struct {
    const uint16_t *at, *end;
} Nearby;

HeightIndex height_index_build(const Fixed heights[], int count);
void height_index_free(HeightIndex *index);

/* Every object whose height is from `low` to `high`, and perhaps some just outside. */
static inline Nearby height_index_find(const HeightIndex *index, Fixed low, Fixed high) {
    int first = low <= index->bottom ? 0 : (int)(((uint32_t)low - (uint32_t)index->bottom) >> BAND_SHIFT);
    int end = high < index->bottom ? 0 : (int)(((uint32_t)high - (uint32_t)index->bottom) >> BAND_SHIFT) + 1;
    return (Nearby){index->numbers + index->band_starts[min_i32(first, index->band_count)],
                    index->numbers + index->band_starts[min_i32(end, index->band_count)]};
}
