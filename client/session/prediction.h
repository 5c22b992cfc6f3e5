/* The player's own World, stepped at once, and the inputs that the server has yet to acknowledge. */
#pragma once

#include "client/session/actor.h"
#include "shared/world/tape.h"

/* Starts as {0} but for its actor. */
typedef struct {
    Actor actor;
    Trail trail;
    Tape tape;
    Buffer hashes; /* Two bytes for each tick of the tape. */
    uint32_t epoch, corrections;
    uint32_t acknowledged; /* The tick of the server's World. */
    bool settled;          /* The server's World is over. */
    bool gone;             /* Quit, retired, or sitting this race out. */
} Prediction;

void prediction_free(Prediction *prediction);

/* The server is ahead, so its World is on its way and stepping this one would be wasted. */
bool prediction_awaits_world(const Prediction *prediction);
void prediction_step(Prediction *prediction, const Stage *stage, Input input);
void prediction_note(Prediction *prediction, const Sighting *sighting, const Stage *stage);
/* False if it is old news, or damaged. */
bool prediction_correct(Prediction *prediction, const Correction *correction, const Stage *stage);
/* Fills in all but the race number. False if the server needs nothing more. */
bool prediction_batch(const Prediction *prediction, InputBatch *batch);
