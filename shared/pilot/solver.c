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

typedef struct {
    const Compass *compass;
    Buffer nodes, saves; /* Of Node and of World. */
    Heap open[GRAIN_COUNT];
    uint32_t *seen; /* Likenesses, by open addressing; 0 is a free slot. */
    uint32_t seen_count, seen_capacity;
    uint32_t best_estimate;
    int32_t best_node;
    Effort work;
    unsigned barred; /* Events that a route must not have. */
} Search;

static int32_t node_count(const Search *search) {
    return (int32_t)(search->nodes.size / sizeof(Node));
}

static Node *node_at(const Search *search, int32_t number) {
    return (Node *)search->nodes.data + number;
}

static bool insert(uint32_t table[], uint32_t capacity, uint32_t likeness) {
    uint32_t slot = likeness & (capacity - 1);
    for (; table[slot] != 0; slot = (slot + 1) & (capacity - 1))
        if (table[slot] == likeness) return false;
    table[slot] = likeness;
    return true;
}

static bool is_news(Search *search, uint32_t likeness) {
    if (search->seen_count >= search->seen_capacity / 4 * 3) {
        uint32_t capacity = max_u32(2 * search->seen_capacity, 1024), *table = NEW_ARRAY(uint32_t, capacity);
        for (uint32_t i = 0; i < search->seen_capacity; i++)
            if (search->seen[i] != 0) insert(table, capacity, search->seen[i]);
        free(search->seen);
        search->seen = table;
        search->seen_capacity = capacity;
    }
    bool news = insert(search->seen, search->seen_capacity, likeness);
    search->seen_count += news;
    return news;
}

static void save(Search *search, Node *node, const World *world) {
    node->save = (int32_t)(search->saves.size / sizeof *world);
    node->moves_since_save = 0;
    buffer_append(&search->saves, world, sizeof *world);
}

static unsigned step(Search *search, World *world, Input input) {
    effort_count(&search->work, world, search->compass->level);
    return world_step(world, search->compass->level, input).events;
}

static void restore(Search *search, const Node *node, World *world) {
    if (node->save != NONE) {
        *world = ((const World *)search->saves.data)[node->save];
        return;
    }
    restore(search, node_at(search, node->parent), world);
    for (int i = 0; i < node->ticks; i++) step(search, world, INPUTS[node->input]);
}

static bool is_alive(const World *world) {
    return world->status == STATUS_RUNNING && world->state != STATE_HIT;
}

/* Holds the node's input until the World is unlike what it was. False if that is barred. */
static bool play_move(Search *search, int grain, Node *node, World *world) {
    const Compass *compass = search->compass;
    uint32_t before = compass_likeness(compass, world, grain);
    for (int strides = 0; strides < STRIDES_MAX; strides++) {
        for (int i = compass_stride(compass, grain); i > 0 && is_alive(world); i--, node->ticks++) {
            if (step(search, world, INPUTS[node->input]) & search->barred) return false;
            node->foothold = compass_foothold(compass, world, node->foothold);
        }
        if (compass_likeness(compass, world, grain) != before) break;
    }
    return true;
}

static void add_node(Search *search, int grain, const Node *node, const World *world) {
    uint32_t estimate = compass_estimate(search->compass, world, node->foothold);
    if (estimate < search->best_estimate) {
        search->best_estimate = estimate;
        search->best_node = node_count(search);
    }
    heap_push(&search->open[grain],
              (HeapEntry){node->effort + HASTE * estimate, (uint32_t)node_count(search)});
    buffer_append(&search->nodes, node, sizeof *node);
}

/* Adds the node at the coarsest grain, up to `finest`, at which its World is new. */
static void offer_node(Search *search, int finest, const Node *node, const World *world) {
    for (int grain = 0; grain <= finest; grain++) {
        if (!is_news(search, compass_likeness(search->compass, world, grain))) continue;
        add_node(search, grain, node, world);
        return;
    }
}

/* Tries every input from a node. True if one finishes: that is then the last node. */
static bool expand(Search *search, int grain, int32_t number) {
    World from;
    restore(search, node_at(search, number), &from);
    if (node_at(search, number)->moves_since_save == SAVE_SPACING)
        save(search, node_at(search, number), &from);
    const Node parent = *node_at(search, number);
    const Level *level = search->compass->level;
    bool jumps = level->mode == MODE_RUN || (rules_have_moves(level) && !search->barred);
    size_t inputs = jumps ? COUNT_OF(INPUTS) : COUNT_OF(INPUTS) / 2;

    for (size_t i = 0; i < inputs; i++) {
        /* The same input goes first, so that it wins among moves that end alike. */
        Node node = {.parent = number,
                     .save = NONE,
                     .foothold = parent.foothold,
                     .input = (uint8_t)((parent.input + i) % inputs),
                     .moves_since_save = parent.moves_since_save + 1};
        World world = from;
        if (!play_move(search, grain, &node, &world)) continue;
        node.effort = parent.effort + node.ticks + (i > 0 ? FIDGET_COST : 0);
        if (world.tick > TAPE_TICKS_MAX) continue;
        if (is_alive(&world)) offer_node(search, grain, &node, &world);
        if (world.status != STATUS_FINISHED) continue;
        add_node(search, grain, &node, &world);
        return true;
    }
    return false;
}

/* Turns the chain of parents round as it goes, which ends the search. */
static void write_route(Search *search, Tape *route) {
    int32_t first = NONE;
    for (int32_t number = node_count(search) - 1; number != NONE;) {
        int32_t parent = node_at(search, number)->parent;
        node_at(search, number)->parent = first;
        first = number;
        number = parent;
    }
    for (int32_t number = first; number != NONE; number = node_at(search, number)->parent)
        tape_append(route, INPUTS[node_at(search, number)->input], node_at(search, number)->ticks);
}

/* The grain whose turn it is, or NONE if there is nothing left to try. */
static int choose_grain(const Search *search, uint32_t turn) {
    bool stalled = node_count(search) - search->best_node > STALL;
    for (uint32_t i = 0; i < GRAIN_COUNT; i++) {
        int grain = (int)(((stalled ? turn : 0) + i) % GRAIN_COUNT);
        if (search->open[grain].count > 0) return grain;
    }
    return NONE;
}

static bool is_within_limits(const Search *search) {
    return node_count(search) < NODES_MAX - (int)COUNT_OF(INPUTS) &&
           search->saves.size < SAVES_MAX * sizeof(World) && search->work.steps < STEPS_MAX &&
           !effort_is_excessive(&search->work);
}

static bool find_finish(Search *search) {
    World start = world_start(search->compass->level, RULES_RACE);
    Node root = {.parent = NONE, .foothold = LEDGE_NONE};
    save(search, &root, &start);
    offer_node(search, 0, &root, &start);
    for (uint32_t turn = 0; is_within_limits(search); turn++) {
        int grain = choose_grain(search, turn);
        if (grain == NONE) break;
        HeapEntry entry = heap_pop(&search->open[grain]);
        if (grain + 1 < GRAIN_COUNT) heap_push(&search->open[grain + 1], entry);
        if (expand(search, grain, (int32_t)entry.number)) return true;
    }
    return false;
}

static bool solve(const Level *level, unsigned barred, Tape *route, Error *error) {
    if (!level_check_raceable(level, error)) return false;
    Compass compass = compass_create(level, !barred);
    Search search = {.compass = &compass, .best_estimate = UINT32_MAX, .barred = barred};
    bool found = find_finish(&search);
    if (found)
        write_route(&search, route);
    else if (effort_is_excessive(&search.work))
        error_set(error,
                  "found no way to the castle before the search reached its limit of work; spread out the "
                  "objects that crowd at one height");
    else
        error_set(error, "found no way to the %s without dying%s; check that every jump is within reach",
                  level->mode == MODE_CLIMB ? "castle" : "finish",
                  is_within_limits(&search) ? "" : " before the search reached its limit");

    buffer_free(&search.nodes);
    buffer_free(&search.saves);
    for (int grain = 0; grain < GRAIN_COUNT; grain++) heap_free(&search.open[grain]);
    free(search.seen);
    compass_free(&compass);
    return found;
}

bool solve_level(const Level *level, Tape *route, Error *error) {
    return solve(level, 0, route, error);
}

bool solve_level_plainly(const Level *level, Tape *route, Error *error) {
    return solve(level, EVENTS_OF_MOVES, route, error);
}
