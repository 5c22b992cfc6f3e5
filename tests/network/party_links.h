/* Party races over faulty links, for the mail's tests and for the balance benchmark. */
#pragma once

#include "tests/network/net.h"

extern const Faults POOR_LINK; /* Within what the mail hides. */

/* A party room on this level. Its players take their seats in order, with skills from easy upward. */
Net *party_net(LevelOrigin level, int players, int bots);
/* Runs to the results, and fails unless the server's replay verifies. The caller frees it. */
Replay party_finish(Net *net);

/* Four players race on perfect links, then press the same keys on POOR_LINK. True if every result is the
 * same, with no correction. Adds the bolts that were sent to `bolts`. */
bool party_is_same_on_poor_links(LevelOrigin level, int *bolts);

typedef struct {
    int stalls;           /* Frames in which the other player's World stood still, and their corrections. */
    int late_corrections; /* The rest are the late racer's. */
    int late_letters, late_items;
    uint32_t place;
} LateRace;

/* Two players and two bots, all `normal`. If `faulty`, the first has 25% loss and 2 s blackouts. */
LateRace party_with_late_racer(LevelOrigin level, bool faulty);
