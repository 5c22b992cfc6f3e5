/* Another racer, drawn between the snapshots that have come, as little behind as their link and ours allow.
 */
#pragma once

#include "client/session/scene.h"

enum { SIGHTINGS_KEPT = 32, WAITS_KEPT = 64 };

/* Starts as {0}. */
typedef struct {
    Sighting sightings[SIGHTINGS_KEPT]; /* A ring, by rising tick. */
    int sighting_count;
    float waits[WAITS_KEPT]; /* How old, in ticks, the newest sighting had grown when each next one came. */
    int wait_count;
    float delay;  /* The ticks behind the race clock to aim for. */
    double shown; /* The tick of theirs that is drawn. */
    bool starved; /* It should be further on, but nothing newer is known. */
    bool distant; /* News of it is too rare to draw it by. */
    uint32_t near_from_tick;
    float haze;
    Trail trail;
} Rival;

void rival_note(Rival *rival, const Sighting *sighting, bool distant, const Stage *stage,
                double server_clock);
/* Moves on by `elapsed` ticks of real time. */
void rival_advance(Rival *rival, double server_clock, double elapsed);
/* Whether it is near, and its World has started and not ended. */
bool rival_is_in_view(const Rival *rival);
bool rival_is_gone(const Rival *rival);
SceneRacer rival_show(const Rival *rival, const Level *level, const Entrant *entrant);
