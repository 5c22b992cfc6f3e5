/* A bot's judgement in climb: after each bounce it imagines a few flights, and flies the best as well as it
 * can. */
#pragma once

#include "shared/pilot/hands.h"
#include "shared/world/world.h"

enum { CLIMB_PACE = UNIT / 16 /* About the height gained in a tick, over many bounces. */ };

/* To `detour` until `turn_tick`, then to `goal`. */
typedef struct {
    Fixed detour, goal;
    uint32_t turn_tick;
    bool dives;       /* Once it is over its goal, and falling... */
    Fixed dive_speed; /* ...at least this fast. */
} Flight;

typedef struct {
    Flight flight;
    bool has_flight;
    uint32_t think_tick, check_tick; /* When to choose a flight, and when to look at it again. */
    Fixed last_speed;                /* Upward: a rise in it is a bounce. */
    Fixed best_apex;
    int setbacks; /* Bounces since the best. */
} Climber;

void climber_forget(Climber *climber);
Input climber_steer(Climber *climber, Hands *hands, const Level *level, const World *world);

/* How high the player will get without another bounce. */
Fixed climber_apex(const World *world);
