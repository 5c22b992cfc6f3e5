#include "shared/level/height_index.h"

#include "shared/base/memory.h"

static int band_of(const HeightIndex *index, Fixed height) {
    return (height - index->bottom) >> BAND_SHIFT;
}

HeightIndex height_index_build(const Fixed heights[], int count) {
    HeightIndex index = {.numbers = NEW_ARRAY(uint16_t, count)};
    Fixed top = 0;
    for (int i = 0; i < count; i++) {
        index.bottom = min_i32(index.bottom, heights[i]);
        top = max_i32(top, heights[i]);
    }
    index.band_count = band_of(&index, top) + 1;
    index.band_starts = NEW_ARRAY(uint16_t, index.band_count + 1);

    /* A counting sort: find where each band ends, then fill it backwards, which leaves its start. */
    for (int i = 0; i < count; i++) index.band_starts[band_of(&index, heights[i])]++;
    for (int band = 0; band < index.band_count; band++)
        index.band_starts[band + 1] += index.band_starts[band];
    for (int i = count - 1; i >= 0; i--)
        index.numbers[--index.band_starts[band_of(&index, heights[i])]] = (uint16_t)i;
    return index;
}

void height_index_free(HeightIndex *index) {
    free(index->numbers);
    free(index->band_starts);
    *index = (HeightIndex){0};
}
