/* What generator 2's two modes share: a level is drawn from a few kinds of section, each met more than once
 * and harder each time, so that the next level has something new to show. */
#pragma once

#include "shared/base/rng.h"
#include "shared/level/level.h"

enum { REPERTOIRE_MAX = 5, GENERATED_THEMES = 4 };

/* For those who measure levels. {0} gives the level that is raced. */
typedef struct {
    bool safe_ways_only; /* Leaves out what makes the quick ways quick. */
    int kind_count;      /* Set by the generator: how many kinds of section the mode has... */
    uint64_t kinds_used; /* ...and a bit for each that the level shows. */
} Draft;

typedef struct {
    int kinds[REPERTOIRE_MAX];
    int count, turn;
} Repertoire;

/* `count` kinds from `first` up to but without `end`: one from each equal part, so from easy to hard. */
static inline Repertoire repertoire_choose(Rng *rng, int count, int first, int end) {
    Repertoire repertoire = {.count = count};
    for (int i = 0; i < count; i++)
        repertoire.kinds[i] =
            rng_between(rng, first + (end - first) * i / count, first + (end - first) * (i + 1) / count - 1);
    return repertoire;
}

static inline int repertoire_next(Repertoire *repertoire, Draft *draft) {
    int kind = repertoire->kinds[repertoire->turn++ % repertoire->count];
    draft->kinds_used |= (uint64_t)1 << kind;
    return kind;
}

/* Each gives a level of about that many units or columns, which the caller seals and owns. */
Level *draft_tower(int height, Rng *rng, Draft *draft);
Level *draft_course(int columns, Rng *rng, Draft *draft);
