/* When a racer first came how far. Live places and gaps come from comparing two trails at the same tick, so
 * a racer whose news is late is never shown behind for that. */
#pragma once

#include "shared/base/buffer.h"
#include "shared/base/fixed.h"

/* Starts as {0}. */
typedef struct {
    Buffer marks;
    uint32_t known_tick;  /* How far the news goes. */
    uint32_t finish_tick; /* Or 0. */
    bool ended;           /* Nothing more will come, so it is known at every tick. */
} Trail;

/* Notes the racer's level_progress() in `tick`. Older news is ignored. */
void trail_note(Trail *trail, uint32_t tick, Fixed progress);
void trail_end(Trail *trail, uint32_t finish_tick);
void trail_free(Trail *trail);

/* By how many ticks `a` leads `b`, negative if it trails, at the latest tick up to `tick` that both have
 * reached. */
int32_t trail_lead(const Trail *a, const Trail *b, uint32_t tick);
