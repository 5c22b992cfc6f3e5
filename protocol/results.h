/* A race as its room hears of it: who starts on what, and how it ended. */
#pragma once

#include "shared/race/entrant.h"
#include "shared/race/stage.h"
#include "shared/race/standings.h"

typedef struct {
    uint16_t race_number;
    Stage *stage;
    int cup_race, cup_races; /* From 1; both 0 outside a cup. */
    int racer_count;
    Entrant racers[RACERS_MAX]; /* By seat. */
    uint32_t salt;              /* Party rules only. */
} Lineup;

/* Reading leaves a reference in `stage` that the caller releases, also on failure. */
bool lineup_serialize(Wire *wire, Lineup *lineup, Error *error);

/* SAVE_DONE only once the results and the replay are safely on the server's disk. */
typedef enum { SAVE_OFF, SAVE_PENDING, SAVE_DONE, SAVE_FAILED, SAVE_STATES } SaveState;

typedef struct {
    Entrant entrant;
    Outcome outcome;
    uint32_t corrections;
    bool quit;
} Result;

typedef struct {
    Entrant entrant;
    uint32_t place, points;
    uint32_t gained; /* In the latest race. */
} CupEntry;

typedef struct {
    int races_run, races; /* It is over when they are equal; both 0 outside a cup. */
    int count;
    CupEntry entries[RACERS_MAX]; /* Best first. */
} Cup;

typedef struct {
    uint16_t race_number;
    SaveState saved;
    int count;
    Result results[RACERS_MAX]; /* Best first. Those who sat out are not here. */
    Cup cup;
} Results;

WireFields results_serialize;
