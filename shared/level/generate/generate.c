#include "shared/level/generate/generate.h"

#include <stdlib.h>

#include "shared/level/generate/course.h"
#include "shared/level/generate/tower.h"

static Level *generate_1(Mode mode, Length length, Rng *rng, Draft *draft) {
    static const int heights[LENGTH_COUNT] = {100, 150, 300}, columns[LENGTH_COUNT] = {100, 160, 300};
    (void)draft;
    return mode == MODE_CLIMB ? generate_tower(heights[length], rng) : generate_course(columns[length], rng);
}

static Level *generate_2(Mode mode, Length length, Rng *rng, Draft *draft) {
    static const int heights[LENGTH_COUNT] = {110, 165, 320}, columns[LENGTH_COUNT] = {105, 185, 320};
    Theme theme = (Theme)rng_below(rng, GENERATED_THEMES);
    Level *level = mode == MODE_CLIMB ? draft_tower(heights[length], rng, draft)
                                      : draft_course(columns[length], rng, draft);
    level->format = 2;
    level->labels.theme = theme;
    return level;
}

Level *level_draft(const LevelOrigin *origin, Draft *draft) {
    static Level *(*const generators[GENERATOR_VERSION])(Mode, Length, Rng *, Draft *) = {generate_1,
                                                                                          generate_2};
    Level *level =
        generators[origin_generator(origin) - 1](origin->mode, origin->length, &(Rng){origin->seed}, draft);
    Error error;
    if (!level_seal(level, &error)) abort(); /* Our own bug: the generators stay far inside every limit. */
    return level;
}

Level *level_generate_from(const LevelOrigin *origin) {
    return level_draft(origin, &(Draft){0});
}

Level *level_generate(Mode mode, Length length, uint64_t seed) {
    return level_generate_from(&(LevelOrigin){.mode = mode, .length = length, .seed = seed});
}
