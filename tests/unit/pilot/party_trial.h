/* Party races between bots with no network, for tests and for the balance benchmark. */
#pragma once

#include "shared/pilot/pilot.h"
#include "shared/race/replay.h"

typedef struct {
    Replay replay;    /* Racers are by seat. The caller frees it. */
    int lead_changes; /* Counting only a lead that is held for a second, before anyone finishes. */
    int uses[ITEM_COUNT], freezes;
} PartyTrial;

/* Takes over `level`. */
PartyTrial party_trial(Level *level, Rules rules, const Skill skills[], int count, uint64_t seed);

typedef struct {
    double lead_changes; /* A race, between four `normal` bots. */
    double easy_wins;    /* The share of races against `hard`. */
    double easy_seconds_behind;
} PartyBalance;

/* On the normal levels of seeds 1 to `seeds`. */
PartyBalance party_balance(Mode mode, uint32_t generator, Rules rules, int seeds);
