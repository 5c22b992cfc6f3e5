#include "client/editor/scout.h"

#include "shared/world/effort.h"

enum {
    PATH_TICKS = 2,
    /* A larger search would hold up frames whenever its tables grow. */
    SCOUT_NODES_MAX = 1 << 19,
    /* Measuring the way through a larger course takes more than a frame, and the solver seldom needs it. */
    SURVEYED_CELLS_MAX = 1 << 16,
};

void path_note(Buffer *path, const Level *level, const World *world) {
    if (world->tick % PATH_TICKS != 0 && world->status != STATUS_FINISHED) return;
    Fixed half = level->mode == MODE_RUN ? RUNNER_SIZE / 2 : 0;
    buffer_append(path, &(Point){world->at.x + half, world->at.y + half}, sizeof(Point));
}

void scout_free(Scout *scout) {
    solver_destroy(scout->solver);
    level_destroy(scout->level);
    tape_free(&scout->route);
    buffer_free(&scout->path);
    *scout = (Scout){0};
}

void scout_start(Scout *scout, const Blueprint *blueprint) {
    scout_free(scout);
    Level *level = scout->level = blueprint_level(blueprint);
    (blueprint->columns * blueprint->rows <= SURVEYED_CELLS_MAX ? level_seal
                                                                : level_seal_unsurveyed)(level, &(Error){0});
    scout->state = level->has_finish ? SCOUT_SEARCHING : SCOUT_NO_FINISH;
    scout->world = world_start(level, RULES_RACE);
    if (level->has_finish) scout->solver = solver_create(level, SCOUT_NODES_MAX);
}

static void trace_route(Scout *scout, uint32_t steps) {
    World *world = &scout->world;
    for (Effort effort = {0}; effort_in_steps(&effort) < steps && world->tick < tape_ticks(&scout->route) &&
                              !world_is_over(world);) {
        effort_count(&effort, world, scout->level);
        world_step(world, scout->level, tape_at(&scout->route, world->tick + 1));
        path_note(&scout->path, scout->level, world);
    }
    if (world_is_over(world))
        scout->state = SCOUT_FOUND;
    else if (world->tick == tape_ticks(&scout->route))
        scout->state = SCOUT_NO_ROUTE;
}

void scout_work(Scout *scout, uint32_t steps) {
    if (scout->state != SCOUT_SEARCHING) return;
    if (!scout->solver) {
        trace_route(scout, steps);
    } else if (solver_work(scout->solver, steps, &scout->route) != SOLVER_SEARCHING) {
        solver_destroy(scout->solver);
        scout->solver = NULL;
    }
}
