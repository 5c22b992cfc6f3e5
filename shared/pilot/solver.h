/* Finds a way through a level. Takes bounded time and memory, but too long for a server's tick. */
#pragma once

#include "shared/world/tape.h"
#include "shared/world/world.h"

/* Appends to the empty `route` inputs whose last finishes `level` under race rules without a death. */
bool solve_level(const Level *level, Tape *route, Error *error);
/* The same by the safe way: with no dive, stomp, launch, dash or wall jump. */
bool solve_level_plainly(const Level *level, Tape *route, Error *error);

/* The search of solve_level(), a little at a time. */
typedef struct Solver Solver;
typedef enum { SOLVER_SEARCHING, SOLVER_FOUND, SOLVER_GAVE_UP } SolverState;

/* Borrows `level`, which has a finish, until destroyed. It gives up after `nodes_max` positions. */
Solver *solver_create(const Level *level, int32_t nodes_max);
void solver_destroy(Solver *solver); /* Accepts NULL. */
/* Does about `steps` of a World's steps' worth. The call that ends the search, which is the last to be made,
 * appends to `route` the way to the finish, or else to the nearest that it came. */
SolverState solver_work(Solver *solver, uint32_t steps, Tape *route);
