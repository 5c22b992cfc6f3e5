#include "shared/level/generate/generate.h"

#include <stdlib.h>

#include "shared/level/generate/course.h"
#include "shared/level/generate/tower.h"

typedef struct {
    Level *(*make)(int size, Rng *rng);
    int sizes[LENGTH_COUNT];
} Generator;

static const Generator GENERATORS[GENERATOR_VERSION][MODE_COUNT] = {
    {{generate_tower, {100, 150, 300}}, {generate_course, {100, 160, 300}}},
};

Level *level_generate_from(const LevelOrigin *origin) {
    const Generator *generator = &GENERATORS[origin_generator(origin) - 1][origin->mode];
    Level *level = generator->make(generator->sizes[origin->length], &(Rng){origin->seed});
    Error error;
    if (!level_seal(level, &error)) abort(); /* Our own bug: the generators stay far inside every limit. */
    return level;
}

Level *level_generate(Mode mode, Length length, uint64_t seed) {
    return level_generate_from(&(LevelOrigin){.mode = mode, .length = length, .seed = seed});
}
