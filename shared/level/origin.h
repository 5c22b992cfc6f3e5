/* Where a race's level comes from: a seed, the day, or a file. */
#pragma once

#include "shared/base/unicode.h"
#include "shared/base/wire.h"
#include "shared/level/level.h"

/* The newest. Every released generator stays, so that a seed gives its level for ever. */
enum { GENERATOR_VERSION = 2 };

/* Random levels take their seeds from below this, to be short enough to read out to a friend. */
enum { RANDOM_SEEDS = 1000000 };

typedef enum { LENGTH_SHORT, LENGTH_NORMAL, LENGTH_LONG, LENGTH_COUNT } Length;
extern const char *const LENGTH_NAMES[]; /* NULL-ended. */

typedef enum { SOURCE_RANDOM, SOURCE_SEED, SOURCE_DAILY, SOURCE_FILE, SOURCE_COUNT } LevelSource;

typedef struct {
    LevelSource source;
    Mode mode;
    Length length;        /* Not for files. */
    uint64_t seed;        /* Not for files. */
    char name[NAME_SIZE]; /* Files only. */
    uint32_t generator;   /* Its version, or 0 if none was named. Not for files. */
} LevelOrigin;

/* A bare seed means the first generator. */
static inline uint32_t origin_generator(const LevelOrigin *origin) {
    return max_u32(origin->generator, 1);
}

/* Where none was named, a random level is by the `newest` generator that its players have. */
static inline uint32_t origin_pick_generator(const LevelOrigin *origin, uint32_t newest) {
    return origin->source == SOURCE_RANDOM && !origin->generator ? newest : origin_generator(origin);
}

typedef struct {
    char text[NAME_SIZE];
} LevelTitle;

/* The same on every server: of normal length, with the UTC date, such as 20261225, as its seed. */
LevelOrigin origin_daily(Mode mode, int64_t unix_time);
/* Named after the file, without its folder and ending. */
LevelOrigin origin_of_file(Mode mode, const char *path);
/* "Seed 42 (short)", "Seed 42 (generator 2)", "Daily 2026-12-25" or the file's name. */
LevelTitle origin_title(const LevelOrigin *origin);
bool origin_equal(const LevelOrigin *a, const LevelOrigin *b);
/* All but the generator, which came later and so has its own place in each record. */
void origin_serialize(Wire *wire, LevelOrigin *origin);
