/* A bot's judgement in run: it follows the map of ledges, imagines each jump before it, and mistimes it a
 * little. */
#pragma once

#include "shared/pilot/hands.h"
#include "shared/pilot/ledges.h"

/* One walk, drop or jump. */
typedef struct {
    Fixed approach, goal;     /* Where to steer before the take-off, and after it. */
    Fixed clearance;          /* While rising below this height, it keeps to `approach`. */
    uint32_t jump_tick, hold; /* No jump if `hold` is 0. */
    uint32_t end_tick;        /* It is over at the first foothold from this tick on, or after a flight. */
    uint32_t dash_after;      /* Ticks from the take-off to a dash, or 0 for none. */
    bool scales;              /* It jumps off any wall ahead, up to `clearance`. */
    bool flown;
} Move;

typedef struct {
    const Ledges *ledges; /* Borrowed. */
    Move move;
    int target;          /* The ledge that the move is for, or LEDGE_NONE. */
    uint32_t check_tick; /* When to see whether the jump is going well. */
    int32_t cost;        /* Of the last ledge on which it chose a move. */
} Runner;

void runner_forget(Runner *runner);
Input runner_steer(Runner *runner, Hands *hands, const Level *level, const World *world);
