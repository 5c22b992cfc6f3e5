/* Looks for a route through a blueprint a little in each frame, since a browser has no thread to spare. */
#pragma once

#include "client/editor/blueprint.h"
#include "shared/pilot/solver.h"

typedef enum { SCOUT_IDLE, SCOUT_SEARCHING, SCOUT_FOUND, SCOUT_NO_FINISH, SCOUT_NO_ROUTE } ScoutState;

/* Starts as {0}. */
typedef struct {
    ScoutState state;
    Level *level;
    Solver *solver;
    Tape route;  /* Without a way to the finish, it leads as near as the search came. */
    World world; /* How far along it `path` has got. */
    Buffer path; /* Of Point: the racer's middle, every few ticks. */
} Scout;

/* Forgets what it was doing, and takes a copy of the blueprint. */
void scout_start(Scout *scout, const Blueprint *blueprint);
/* Does about `steps` of a World's steps' worth. */
void scout_work(Scout *scout, uint32_t steps);
/* Leaves it as {0}. */
void scout_free(Scout *scout);

/* Appends where the racer is to a path, in the ticks that a path has. */
void path_note(Buffer *path, const Level *level, const World *world);
