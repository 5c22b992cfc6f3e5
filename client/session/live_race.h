/* One race as a client lives it: the clock, its own World, its rivals, and the racer whom it watches. */
#pragma once

#include "client/session/mailbox.h"
#include "client/session/prediction.h"
#include "client/session/race_clock.h"
#include "client/session/rival.h"
#include "client/session/session.h"

typedef struct {
    Lineup lineup;
    Phase phase; /* It only ever moves on. */
    RaceClock clock;
    uint32_t winner_tick;
    Mailbox mailbox;

    int seat; /* Or NO_SEAT. */
    Prediction own;
    Rival *rivals; /* By seat; NULL for a headless client. */
    uint64_t rival_frames, rival_frames_starved;

    int watched; /* A rival's seat, or NO_SEAT for the player's own. */
    Tape watched_inputs;
    Actor watched_actor;
} LiveRace;

/* Takes over the lineup's reference to its stage. */
LiveRace *live_race_create(const Lineup *lineup, const PlayerKey *own_key, bool headless);
void live_race_destroy(LiveRace *race); /* Accepts NULL. */

/* Each ignores what is for another race. */
void live_race_note_snapshot(LiveRace *race, const Snapshot *snapshot, uint64_t now_us, uint64_t one_way_us);
void live_race_note_feed(LiveRace *race, const Feed *feed);
bool live_race_correct(LiveRace *race, const Correction *correction);

void live_race_advance(LiveRace *race, uint64_t now_us, Steer *steer, void *context);
bool live_race_is_racing(const LiveRace *race);
void live_race_watch_next(LiveRace *race, int direction);
/* Not for a headless client. */
void live_race_scene(LiveRace *race, Scene *scene);
/* The mean over the rivals who are moving in view, in ticks. */
double live_race_rival_delay(const LiveRace *race);
