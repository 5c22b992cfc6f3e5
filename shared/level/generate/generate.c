#include "shared/level/generate/generate.h"

#include <stdlib.h>

#include "shared/level/generate/course.h"
#include "shared/level/generate/tower.h"

Level *level_generate(Mode mode, Length length, uint64_t seed) {
    static const int heights[LENGTH_COUNT] = {100, 150, 300}, columns[LENGTH_COUNT] = {100, 160, 300};
    Rng rng = {seed};
    Level *level =
        mode == MODE_CLIMB ? generate_tower(heights[length], &rng) : generate_course(columns[length], &rng);
    Error error;
    if (!level_seal(level, &error)) abort(); /* Our own bug: the generators stay far inside every limit. */
    return level;
}
