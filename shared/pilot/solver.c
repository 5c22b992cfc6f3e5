/* A best-first search over real Worlds, so that whatever it finds is true. It holds each input for a few
 * ticks and treats Worlds that are nearly alike as one; if that finds nothing, it tries again at a finer
 * grain. */
#include "shared/pilot/solver.h"

#include "shared/base/memory.h"
#include "shared/pilot/compass.h"
#include "shared/pilot/heap.h"

enum {
    NODES_MAX = 1 << 21,
    SAVES_MAX = 1 << 16,
    SAVE_SPACING = 16, /* In moves. The Worlds in between are simulated again when they are needed. */
    STRIDES_MAX = 4,
    HASTE = 2, /* How much more the way ahead weighs than the way behind: a quick answer, not the best. */
    FIDGET_COST = 2, /* For each change of input, to keep the route calm. */
    NONE = -1,
};

/* Those without a jump come first: they are all that climb has. */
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
    int grain;
    Buffer nodes, saves; /* Of Node and of World. */
    Heap open;
    uint32_t *seen; /* Likenesses, by open addressing; 0 is a free slot. */
    uint32_t seen_capacity;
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
    if ((uint32_t)node_count(search) >= search->seen_capacity / 4 * 3) {
        uint32_t capacity = max_u32(2 * search->seen_capacity, 1024), *table = NEW_ARRAY(uint32_t, capacity);
        for (uint32_t i = 0; i < search->seen_capacity; i++)
            if (search->seen[i] != 0) insert(table, capacity, search->seen[i]);
        free(search->seen);
        search->seen = table;
        search->seen_capacity = capacity;
    }
    return insert(search->seen, search->seen_capacity, likeness);
}

static void save(Search *search, Node *node, const World *world) {
    node->save = (int32_t)(search->saves.size / sizeof *world);
    node->moves_since_save = 0;
    buffer_append(&search->saves, world, sizeof *world);
}

static void restore(const Search *search, const Node *node, World *world) {
    if (node->save != NONE) {
        *world = ((const World *)search->saves.data)[node->save];
        return;
    }
    restore(search, node_at(search, node->parent), world);
    for (int i = 0; i < node->ticks; i++) world_step(world, search->compass->level, INPUTS[node->input]);
}

static bool is_alive(const World *world) {
    return world->status == STATUS_RUNNING && world->state != STATE_HIT;
}

/* Holds the node's input until the World is unlike what it was. Returns its new likeness. */
static uint32_t play_move(const Search *search, Node *node, World *world, uint32_t before) {
    const Compass *compass = search->compass;
    uint32_t likeness = before;
    for (int strides = 0; strides < STRIDES_MAX && likeness == before; strides++) {
        for (int i = compass_stride(compass, search->grain); i > 0 && is_alive(world); i--, node->ticks++) {
            world_step(world, compass->level, INPUTS[node->input]);
            node->foothold = compass_foothold(compass, world, node->foothold);
        }
        likeness = compass_likeness(compass, world, search->grain);
    }
    return likeness;
}

static void add_node(Search *search, const Node *node, const World *world) {
    uint32_t cost = node->effort + HASTE * compass_estimate(search->compass, world, node->foothold);
    heap_push(&search->open, (HeapEntry){cost, (uint32_t)node_count(search)});
    buffer_append(&search->nodes, node, sizeof *node);
}

/* Tries every input from a node. True if one finishes: that is then the last node. */
static bool expand(Search *search, int32_t number) {
    World from;
    restore(search, node_at(search, number), &from);
    if (node_at(search, number)->moves_since_save == SAVE_SPACING)
        save(search, node_at(search, number), &from);
    const Node parent = *node_at(search, number);
    uint32_t before = compass_likeness(search->compass, &from, search->grain);
    size_t inputs = search->compass->level->mode == MODE_RUN ? COUNT_OF(INPUTS) : COUNT_OF(INPUTS) / 2;

    for (size_t i = 0; i < inputs; i++) {
        /* The same input goes first, so that it wins among moves that end alike. */
        Node node = {.parent = number,
                     .save = NONE,
                     .foothold = parent.foothold,
                     .input = (uint8_t)((parent.input + i) % inputs),
                     .moves_since_save = parent.moves_since_save + 1};
        World world = from;
        uint32_t likeness = play_move(search, &node, &world, before);
        node.effort = parent.effort + node.ticks + (i > 0 ? FIDGET_COST : 0);
        if (world.tick > TAPE_TICKS_MAX) continue;
        bool finished = world.status == STATUS_FINISHED;
        if (finished || (is_alive(&world) && is_news(search, likeness))) add_node(search, &node, &world);
        if (finished) return true;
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

/* Spends some of `budget`, which counts nodes. */
static bool search_at_grain(const Compass *compass, int grain, int32_t *budget, Tape *route) {
    Search search = {.compass = compass, .grain = grain};
    World start = world_start(compass->level, RULES_RACE);
    Node root = {.parent = NONE, .foothold = LEDGE_NONE};
    save(&search, &root, &start);
    add_node(&search, &root, &start);

    bool found = false;
    while (!found && search.open.count > 0 && node_count(&search) < *budget &&
           search.saves.size < SAVES_MAX * sizeof(World))
        found = expand(&search, (int32_t)heap_pop(&search.open).number);
    if (found) write_route(&search, route);

    *budget -= node_count(&search);
    buffer_free(&search.nodes);
    buffer_free(&search.saves);
    heap_free(&search.open);
    free(search.seen);
    return found;
}

bool solve_level(const Level *level, Tape *route, Error *error) {
    if (!level_check_raceable(level, error)) return false;
    Compass compass = compass_create(level);
    int32_t budget = NODES_MAX;
    bool found = false;
    for (int grain = 0; grain < GRAIN_COUNT && !found && budget > 0; grain++)
        found = search_at_grain(&compass, grain, &budget, route);
    compass_free(&compass);
    return found ||
           fail(error, "found no way to the %s without dying%s; check that every jump is within reach",
                level->mode == MODE_CLIMB ? "castle" : "finish",
                budget > 0 ? "" : " before the search reached its limit");
}
