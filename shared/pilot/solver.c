/* A best-first search over real Worlds, so that whatever it finds is true. It holds each input for a few
 * ticks and treats Worlds that are nearly alike as one. Wherever that stalls, finer grains take turns with
 * it, so one exact jump does not make the whole level slow to search. */
#include "shared/pilot/solver.h"

#include "shared/base/memory.h"
#include "shared/pilot/compass.h"
#include "shared/pilot/heap.h"
#include "shared/world/effort.h"

enum {
    NODES_MAX = 1 << 21,
    STEPS_MAX = 1 << 26,
    SAVES_MAX = 1 << 16,
    SAVE_SPACING = 16, /* In moves. The Worlds in between are simulated again when they are needed. */
    STRIDES_MAX = 4,
    STALL = 4000, /* Nodes without getting any nearer. */
    HASTE = 2,    /* How much more the way ahead weighs than the way behind: a quick answer, not the best. */
    FIDGET_COST = 2, /* For each change of input, to keep the route calm. */
    NONE = -1,
};

/* Those without a jump come first: they are all that climb has under rules 1. */
static const Input INPUTS[] = {{.accel = 0},
                               {.accel = ACCEL_MAX},
                               {.accel = -ACCEL_MAX},
                               {.accel = 0, .jump = true},
                               {.accel = ACCEL_MAX, .jump = true},
                               {.accel = -ACCEL_MAX, .jump = true}};

/* A World, as the move that leads to it from its parent. */
typedef struct {
    int32_t parent, save, foothold;
    uint32_t effort;
    uint8_t input, ticks, moves_since_save;
} Node;

struct Solver {
    LedgeMapping mapping;
    bool mapped;
    Compass compass;
    Buffer nodes, saves; /* Of Node and of World. */
    Heap open[GRAIN_COUNT];
    uint32_t *seen; /* Likenesses, by open addressing; 0 is a free slot. */
    uint32_t seen_count, seen_capacity;
    uint32_t best_estimate;
    int32_t best_node;
    Effort work;
    unsigned barred; /* Events that a route must not have. */
    uint32_t turn;
    int32_t nodes_max;
};

static int32_t node_count(const Solver *solver) {
    return (int32_t)(solver->nodes.size / sizeof(Node));
}

static Node *node_at(const Solver *solver, int32_t number) {
    return (Node *)solver->nodes.data + number;
}

static bool insert(uint32_t table[], uint32_t capacity, uint32_t likeness) {
    uint32_t slot = likeness & (capacity - 1);
    for (; table[slot] != 0; slot = (slot + 1) & (capacity - 1))
        if (table[slot] == likeness) return false;
    table[slot] = likeness;
    return true;
}

static bool is_news(Solver *solver, uint32_t likeness) {
    if (solver->seen_count >= solver->seen_capacity / 4 * 3) {
        uint32_t capacity = max_u32(2 * solver->seen_capacity, 1024), *table = NEW_ARRAY(uint32_t, capacity);
        for (uint32_t i = 0; i < solver->seen_capacity; i++)
            if (solver->seen[i] != 0) insert(table, capacity, solver->seen[i]);
        free(solver->seen);
        solver->seen = table;
        solver->seen_capacity = capacity;
    }
    bool news = insert(solver->seen, solver->seen_capacity, likeness);
    solver->seen_count += news;
    return news;
}

static void save(Solver *solver, Node *node, const World *world) {
    node->save = (int32_t)(solver->saves.size / sizeof *world);
    node->moves_since_save = 0;
    buffer_append(&solver->saves, world, sizeof *world);
}

static unsigned step(Solver *solver, World *world, Input input) {
    effort_count(&solver->work, world, solver->compass.level);
    return world_step(world, solver->compass.level, input).events;
}

static void restore(Solver *solver, const Node *node, World *world) {
    if (node->save != NONE) {
        *world = ((const World *)solver->saves.data)[node->save];
        return;
    }
    restore(solver, node_at(solver, node->parent), world);
    for (int i = 0; i < node->ticks; i++) step(solver, world, INPUTS[node->input]);
}

static bool is_alive(const World *world) {
    return world->status == STATUS_RUNNING && world->state != STATE_HIT;
}

/* Holds the node's input until the World is unlike what it was. False if that is barred. */
static bool play_move(Solver *solver, int grain, Node *node, World *world) {
    const Compass *compass = &solver->compass;
    uint32_t before = compass_likeness(compass, world, grain);
    for (int strides = 0; strides < STRIDES_MAX; strides++) {
        for (int i = compass_stride(compass, grain); i > 0 && is_alive(world); i--, node->ticks++) {
            if (step(solver, world, INPUTS[node->input]) & solver->barred) return false;
            node->foothold = compass_foothold(compass, world, node->foothold);
        }
        if (compass_likeness(compass, world, grain) != before) break;
    }
    return true;
}

static void add_node(Solver *solver, int grain, const Node *node, const World *world) {
    uint32_t estimate = compass_estimate(&solver->compass, world, node->foothold);
    if (estimate < solver->best_estimate) {
        solver->best_estimate = estimate;
        solver->best_node = node_count(solver);
    }
    heap_push(&solver->open[grain],
              (HeapEntry){node->effort + HASTE * estimate, (uint32_t)node_count(solver)});
    buffer_append(&solver->nodes, node, sizeof *node);
}

/* Adds the node at the coarsest grain, up to `finest`, at which its World is new. */
static void offer_node(Solver *solver, int finest, const Node *node, const World *world) {
    for (int grain = 0; grain <= finest; grain++) {
        if (!is_news(solver, compass_likeness(&solver->compass, world, grain))) continue;
        add_node(solver, grain, node, world);
        return;
    }
}

/* Tries every input from a node. True if one finishes: that is then the last node. */
static bool expand(Solver *solver, int grain, int32_t number) {
    World from;
    restore(solver, node_at(solver, number), &from);
    if (node_at(solver, number)->moves_since_save == SAVE_SPACING)
        save(solver, node_at(solver, number), &from);
    const Node parent = *node_at(solver, number);
    const Level *level = solver->compass.level;
    bool jumps = level->mode == MODE_RUN || (rules_have_moves(level) && !solver->barred);
    size_t inputs = jumps ? COUNT_OF(INPUTS) : COUNT_OF(INPUTS) / 2;

    for (size_t i = 0; i < inputs; i++) {
        /* The same input goes first, so that it wins among moves that end alike. */
        Node node = {.parent = number,
                     .save = NONE,
                     .foothold = parent.foothold,
                     .input = (uint8_t)((parent.input + i) % inputs),
                     .moves_since_save = parent.moves_since_save + 1};
        World world = from;
        if (!play_move(solver, grain, &node, &world)) continue;
        node.effort = parent.effort + node.ticks + (i > 0 ? FIDGET_COST : 0);
        if (world.tick > TAPE_TICKS_MAX) continue;
        if (is_alive(&world)) offer_node(solver, grain, &node, &world);
        if (world.status != STATUS_FINISHED) continue;
        add_node(solver, grain, &node, &world);
        return true;
    }
    return false;
}

/* Turns the chain of parents round as it goes, which ends the search. */
static void write_route(Solver *solver, int32_t last, Tape *route) {
    int32_t first = NONE;
    for (int32_t number = last; number != NONE;) {
        int32_t parent = node_at(solver, number)->parent;
        node_at(solver, number)->parent = first;
        first = number;
        number = parent;
    }
    for (int32_t number = first; number != NONE; number = node_at(solver, number)->parent)
        tape_append(route, INPUTS[node_at(solver, number)->input], node_at(solver, number)->ticks);
}

/* The grain whose turn it is, or NONE if there is nothing left to try. */
static int choose_grain(const Solver *solver, uint32_t turn) {
    bool stalled = node_count(solver) - solver->best_node > STALL;
    for (uint32_t i = 0; i < GRAIN_COUNT; i++) {
        int grain = (int)(((stalled ? turn : 0) + i) % GRAIN_COUNT);
        if (solver->open[grain].count > 0) return grain;
    }
    return NONE;
}

static bool is_within_limits(const Solver *solver) {
    return node_count(solver) < solver->nodes_max - (int)COUNT_OF(INPUTS) &&
           solver->saves.size < SAVES_MAX * sizeof(World) && solver->work.steps < STEPS_MAX &&
           !effort_is_excessive(&solver->work);
}

static Solver *create(const Level *level, int32_t nodes_max, unsigned barred) {
    Solver *solver = NEW(Solver);
    *solver = (Solver){.mapping = {.level = level, .taste = {.bold = !barred}},
                       .mapped = level->mode != MODE_RUN,
                       .compass = {level, &solver->mapping.ledges},
                       .best_estimate = UINT32_MAX,
                       .barred = barred,
                       .nodes_max = nodes_max};
    return solver;
}

Solver *solver_create(const Level *level, int32_t nodes_max) {
    return create(level, nodes_max, 0);
}

void solver_destroy(Solver *solver) {
    if (!solver) return;
    buffer_free(&solver->nodes);
    buffer_free(&solver->saves);
    for (int grain = 0; grain < GRAIN_COUNT; grain++) heap_free(&solver->open[grain]);
    free(solver->seen);
    ledges_free(&solver->mapping.ledges);
    heap_free(&solver->mapping.open);
    free(solver);
}

static void plant_root(Solver *solver) {
    World start = world_start(solver->compass.level, RULES_RACE);
    Node root = {.parent = NONE, .foothold = LEDGE_NONE};
    save(solver, &root, &start);
    offer_node(solver, 0, &root, &start);
}

SolverState solver_work(Solver *solver, uint32_t steps, Tape *route) {
    if (!solver->mapped) {
        solver->mapped = ledges_map_some(&solver->mapping, steps);
        return SOLVER_SEARCHING;
    }
    if (node_count(solver) == 0) plant_root(solver);
    for (uint64_t end = effort_in_steps(&solver->work) + steps; effort_in_steps(&solver->work) < end;) {
        int grain = is_within_limits(solver) ? choose_grain(solver, solver->turn++) : NONE;
        if (grain == NONE) {
            write_route(solver, solver->best_node, route);
            return SOLVER_GAVE_UP;
        }
        HeapEntry entry = heap_pop(&solver->open[grain]);
        if (grain + 1 < GRAIN_COUNT) heap_push(&solver->open[grain + 1], entry);
        if (!expand(solver, grain, (int32_t)entry.number)) continue;
        write_route(solver, node_count(solver) - 1, route);
        return SOLVER_FOUND;
    }
    return SOLVER_SEARCHING;
}

static bool explain_failure(const Solver *solver, Error *error) {
    if (effort_is_excessive(&solver->work))
        return fail(error,
                    "found no way to the castle before the search reached its limit of work; spread out the "
                    "objects that crowd at one height");
    return fail(error, "found no way to the %s without dying%s; check that every jump is within reach",
                solver->compass.level->mode == MODE_CLIMB ? "castle" : "finish",
                is_within_limits(solver) ? "" : " before the search reached its limit");
}

static bool solve(const Level *level, unsigned barred, Tape *route, Error *error) {
    if (!level_check_raceable(level, error)) return false;
    Solver *solver = create(level, NODES_MAX, barred);
    SolverState state = SOLVER_SEARCHING;
    while (state == SOLVER_SEARCHING) state = solver_work(solver, UINT32_MAX, route);
    bool found = state == SOLVER_FOUND || explain_failure(solver, error);
    if (!found) tape_free(route);
    solver_destroy(solver);
    return found;
}

bool solve_level(const Level *level, Tape *route, Error *error) {
    return solve(level, 0, route, error);
}

bool solve_level_plainly(const Level *level, Tape *route, Error *error) {
    return solve(level, EVENTS_OF_MOVES, route, error);
}
