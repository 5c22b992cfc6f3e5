/* One race as a client lives it: the clock, its own World, its rivals, and the racer whom it watches. */
#pragma once

#include "client/session/prediction.h"
#include "client/session/race_clock.h"
#include "client/session/rival.h"
#include "client/session/session.h"

typedef struct {
    Lineup lineup;
    Phase phase; /* It only ever moves on. */
    RaceClock clock;
    uint32_t winner_tick;

    int seat; /* Or NO_SEAT. */
    Prediction own;
    Rival *rivals; /* By seat; NULL for a headless client. */
    uint64_t rival_frames, rival_frames_starved;

    int watched; /* A rival's seat, or NO_SEAT for the player's own. */
    Tape watched_inputs;
    Actor watched_actor;
} Heat;

/* Takes over the lineup's reference to its stage. */
Heat *heat_create(const Lineup *lineup, const PlayerKey *own_key, bool headless);
void heat_destroy(Heat *heat); /* Accepts NULL. */

/* Each ignores what is for another round. */
void heat_note_snapshot(Heat *heat, const Snapshot *snapshot, uint64_t now_us, uint64_t one_way_us);
void heat_note_feed(Heat *heat, const Feed *feed);
bool heat_correct(Heat *heat, const Correction *correction);

void heat_advance(Heat *heat, uint64_t now_us, Steer *steer, void *context);
bool heat_is_racing(const Heat *heat);
void heat_watch_next(Heat *heat, int direction);
/* Not for a headless client. */
void heat_scene(Heat *heat, Scene *scene);
/* The mean over the rivals who are moving, in ticks. */
double heat_rival_delay(const Heat *heat);
