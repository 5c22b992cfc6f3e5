/* An outcome as event lines write it. */
#pragma once

#include <inttypes.h>
#include <stdio.h>

#include "shared/base/text.h"
#include "shared/race/standings.h"

/* The number, or "none". */
static inline TimeText finish_tick_text(const Outcome *outcome) {
    TimeText tick = {"none"};
    if (outcome->finish_tick) snprintf(tick.text, sizeof tick.text, "%" PRIu32, outcome->finish_tick);
    return tick;
}
