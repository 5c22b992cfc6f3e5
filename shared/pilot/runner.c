#include "shared/pilot/runner.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/pilot/reach.h"
#include "shared/world/run.h"

enum {
    ONWARD = 12 * UNIT, /* Far enough that the key stays down. */
    SLIDE_TICKS = 10,   /* Letting go slides as far as this many ticks at the present speed. */
    SLACK = UNIT / 8,
    WALK_TICKS = 8,
    MOVE_TICKS_MAX = 300,
    FOOTING_TICKS = 3, /* A landing counts if the runner is still safe this much later. */
    LEDGES_AHEAD = 3,
    TAKE_OFFS_MAX = 24,
    TAKE_OFF_SPACING = 3,
    TAP = 3,
    HELD = 12,
    EARLY_DASH = 22,
    LATE_DASH = 32,
    WALL_JUMP_SPEED = 12000, /* It waits until its rise has slowed to this. */
    EDGY_COST = 40,          /* For a take-off beside one that fails. */
    FAILED = INT32_MAX,
};

/* The next place where the way is not a plain walk. */
typedef struct {
    const Level *level;
    const Ledges *ledges;
    const World *world;
    uint64_t *imagined_steps;
    const Ledge *from, *to;
    const Ledge *spring;  /* Between them, or NULL. */
    int32_t cost_to_beat; /* A move must end on a ledge that costs less. */
} Hop;

typedef struct {
    Move move;
    int32_t cost; /* The tick at which it expects to finish, or FAILED. */
    bool comfortable;
} RunChoice;

static bool presses_in_the_air(const Move *move, const Course *course, const World *world) {
    if (move->dash_after > 0) return world->tick == move->jump_tick + move->dash_after;
    if (!move->scales) return false;
    if (world->run.jump_held) return world->run.boosting;
    return world->at.y < move->clearance && world->velocity.y < WALL_JUMP_SPEED && run_is_in_the_air(world) &&
           run_wall_side(world, course) != 0;
}

static Input move_input(const Move *move, const Level *level, const World *world) {
    bool jumped = move->hold > 0 && world->tick >= move->jump_tick;
    bool clear = world->at.y >= move->clearance || (move->flown && world->velocity.y <= 0);
    Fixed aim = (jumped || move->hold == 0) && clear ? move->goal : move->approach;
    Fixed way = aim - (world->at.x + SLIDE_TICKS * world->velocity.x);
    bool under_way =
        way > 0 ? world->velocity.x > RUN_PUSH * ACCEL_MAX : world->velocity.x < -RUN_PUSH * ACCEL_MAX;
    bool presses = abs(way) > (under_way ? SLACK : 3 * SLACK / 2);
    return (Input){.accel = (int8_t)(!presses  ? 0
                                     : way > 0 ? ACCEL_MAX
                                               : -ACCEL_MAX),
                   .jump = jumped && (world->tick < move->jump_tick + move->hold ||
                                      presses_in_the_air(move, &level->course, world))};
}

/* The ledge on which the move has ended, or LEDGE_NONE while it goes on. */
static int move_ending(Move *move, const Ledges *ledges, const World *world) {
    move->flown |= !world->run.grounded || world->velocity.y < 2 * RUN_LEDGE_GRACE_SPEED;
    return move->flown || world->tick >= move->end_tick ? ledges_underfoot(ledges, world) : LEDGE_NONE;
}

static int32_t imagine(const Hop *hop, Move move, const World *from) {
    World world = *from;
    int ledge = LEDGE_NONE;
    for (int ticks = 0; ledge == LEDGE_NONE && world.status == STATUS_RUNNING; ticks++) {
        if (ticks == MOVE_TICKS_MAX) return FAILED;
        ++*hop->imagined_steps;
        world_step(&world, hop->level, move_input(&move, hop->level, &world));
        ledge = move_ending(&move, hop->ledges, &world);
    }
    if (world.status != STATUS_RUNNING) return world.status == STATUS_FINISHED ? (int32_t)world.tick : FAILED;
    if (hop->ledges->items[ledge].cost >= hop->cost_to_beat) return FAILED;

    int32_t lag = (RUN_SPEED_CAP - abs(world.velocity.x)) / (RUN_PUSH * ACCEL_MAX);
    int32_t cost =
        (int32_t)world.tick + ledges_cost_from(hop->ledges, ledge, &world) + lag - (int32_t)(world.rush / 4);
    move.hold = 0;
    for (int i = 0; i < FOOTING_TICKS; i++)
        world_step(&world, hop->level, move_input(&move, hop->level, &world));
    return world.status == STATUS_DEAD || world.velocity.y < -FOOTING_TICKS * RUN_GRAVITY * 2 ? FAILED : cost;
}

/* Imagines `move` with a take-off at every few ticks of the approach. Returns how many. */
static int imagine_take_offs(const Hop *hop, Move move, int32_t costs[TAKE_OFFS_MAX]) {
    World world = *hop->world;
    int count = 0, still = 0;
    while (count < TAKE_OFFS_MAX && still < 3 && world.status == STATUS_RUNNING &&
           world.velocity.y >= RUN_LEDGE_GRACE_SPEED) {
        move.jump_tick = world.tick;
        costs[count++] = imagine(hop, move, &world);
        move.jump_tick = UINT32_MAX;
        for (int i = 0; i < TAKE_OFF_SPACING; i++)
            world_step(&world, hop->level, move_input(&move, hop->level, &world));
        still += abs(world.velocity.x) < RUN_PUSH * ACCEL_MAX;
    }
    /* Standing still, any later take-off would do as well as the last; otherwise it is too late. */
    if (still < 3 && count < TAKE_OFFS_MAX) costs[count++] = FAILED;
    return count;
}

static void consider_jumps(RunChoice *choice, const Hop *hop, Move move) {
    int32_t costs[TAKE_OFFS_MAX];
    int count = imagine_take_offs(hop, move, costs);
    for (int i = 0; i < count; i++) {
        if (costs[i] == FAILED) continue;
        int edges = (i > 0 && costs[i - 1] == FAILED) + (i + 1 < count && costs[i + 1] == FAILED);
        int32_t cost = costs[i] + edges * EDGY_COST;
        if (cost >= choice->cost) continue;
        move.jump_tick = hop->world->tick + (uint32_t)(i * TAKE_OFF_SPACING);
        *choice = (RunChoice){move, cost, edges == 0};
    }
}

static void consider_walk(RunChoice *choice, const Hop *hop, Move move) {
    int32_t cost = imagine(hop, move, hop->world);
    if (cost < choice->cost) *choice = (RunChoice){move, cost, true};
}

/* Onto the spring first, and on from above the reach of any jump. */
static void consider_spring(RunChoice *choice, const Hop *hop, Fixed onward, uint32_t end_tick) {
    Point spring = ledge_centre(hop->spring);
    const Fixed goals[] = {onward, ledge_centre(hop->to).x};
    for (size_t i = 0; i < COUNT_OF(goals) && !choice->comfortable; i++) {
        Move move = {spring.x, goals[i], spring.y + 9 * UNIT / 4, .end_tick = end_tick};
        if (hop->spring->row <= hop->from->row) consider_walk(choice, hop, move);
        move.hold = HELD;
        if (!choice->comfortable) consider_jumps(choice, hop, move);
    }
}

static void consider_bold_moves(RunChoice *choice, const Hop *hop, Fixed onward, uint32_t end_tick) {
    Move move = {onward, onward, INT32_MIN, .hold = HELD, .end_tick = end_tick};
    if (!hop->spring && hop->to->row > hop->from->row + RISE_MAX) {
        move.scales = true;
        move.clearance = ledge_centre(hop->to).y;
        consider_jumps(choice, hop, move);
    } else if (abs(hop->to->column - hop->from->column) > 3) {
        move.dash_after = EARLY_DASH;
        consider_jumps(choice, hop, move);
        move.dash_after = LATE_DASH;
        if (!choice->comfortable) consider_jumps(choice, hop, move);
    }
}

/* Tries the boldest manner first, and more careful ones only if that leaves no room for error. */
static RunChoice choose_hop(const Hop *hop) {
    Point from = ledge_centre(hop->from), to = ledge_centre(hop->to);
    Fixed onward = to.x + (to.x > from.x ? ONWARD : to.x < from.x ? -ONWARD : 0);
    uint32_t end_tick = hop->world->tick + TAKE_OFFS_MAX * TAKE_OFF_SPACING + HELD;
    const Move manners[] = {
        {onward, onward, INT32_MIN, .hold = HELD}, {onward, onward, INT32_MIN, .hold = TAP},
        {onward, to.x, INT32_MIN, .hold = HELD},   {from.x, to.x, to.y, .hold = HELD},
        {onward, to.x, INT32_MIN, .hold = 1},
    };
    RunChoice choice = {.cost = FAILED};
    if (hop->ledges->bold) consider_bold_moves(&choice, hop, onward, end_tick);
    if (to.y <= from.y || hop->spring) {
        consider_walk(&choice, hop, (Move){onward, onward, INT32_MIN, .end_tick = end_tick - 2 * HELD});
        if (choice.cost == FAILED)
            consider_walk(&choice, hop, (Move){to.x, to.x, INT32_MIN, .end_tick = end_tick});
    }
    for (size_t i = 0; i < COUNT_OF(manners) && (i == 0 || !choice.comfortable); i++) {
        Move move = manners[i];
        move.end_tick = end_tick;
        consider_jumps(&choice, hop, move);
    }
    if (hop->spring) consider_spring(&choice, hop, onward, end_tick);
    return choice;
}

static bool has_coin_overhead(const Level *level, const World *world, const Ledge *ledge) {
    for (int row = ledge->row + 1; row <= ledge->row + 2; row++)
        if (course_cell(&level->course, ledge->column, row) == CELL_COIN &&
            !world_has_taken_coin(world, course_coin_number(&level->course, ledge->column, row)))
            return true;
    return false;
}

/* Nobody stands on a spring, so the hop goes on to where it leads. */
static bool pass_springs(Hop *hop) {
    while (hop->to->next != LEDGE_NONE &&
           course_cell(&hop->level->course, hop->to->column, hop->to->row) == CELL_SPRING) {
        if (!hop->spring) hop->spring = hop->to;
        hop->to = &hop->ledges->items[hop->to->next];
    }
    return hop->spring != NULL;
}

/* Follows the way from `hop->from` while it is a plain walk. True if that ends within sight. */
static bool find_hop(Hop *hop, bool greedy) {
    int way = 0;
    for (int i = 0; i < LEDGES_AHEAD && hop->from->next != LEDGE_NONE; i++) {
        const Ledge *to = &hop->ledges->items[hop->from->next];
        int across = to->column - hop->from->column;
        if (across * way < 0) break;
        hop->to = to;
        hop->cost_to_beat = hop->from->cost;
        if (pass_springs(hop) || abs(across) != 1 || to->row != hop->from->row) return true;
        if (greedy && has_coin_overhead(hop->level, hop->world, to)) return true;
        hop->from = to;
        way = across;
    }
    return false;
}

static Move walk_to(Fixed x, const World *world, uint32_t ticks) {
    return (Move){x, x, INT32_MIN, .end_tick = world->tick + ticks};
}

/* With no good move in sight, anything harmless may bring one: often it makes room for a run-up. */
static Move cast_about(Hop hop, Hands *hands) {
    hop.cost_to_beat = FAILED;
    for (int tries = 0; tries < 4; tries++) {
        Fixed x = hop.world->at.x + rng_between(&hands->rng, -2 * UNIT, 2 * UNIT) / (tries + 1);
        Move move = walk_to(x, hop.world, 2 * hands_reaction(hands));
        if (rng_percent(&hands->rng, 20)) {
            move.jump_tick = hop.world->tick + 1;
            move.hold = HELD;
        }
        if (imagine(&hop, move, hop.world) != FAILED) return move;
    }
    return walk_to(hop.world->at.x, hop.world, WALK_TICKS);
}

static void plan(Runner *runner, Hands *hands, Hop hop) {
    const World *world = hop.world;
    runner->cost = hop.from->cost;
    runner->target = LEDGE_NONE;
    bool hops = find_hop(&hop, rng_percent(&hands->rng, hands->talent->greed));
    if (!hops && hop.to) {
        runner->move = walk_to(ledge_centre(hop.to).x, world, WALK_TICKS);
        return;
    }
    RunChoice choice = hops ? choose_hop(&hop) : (RunChoice){.cost = FAILED};
    if (choice.cost == FAILED) {
        runner->move = cast_about(hop, hands);
        return;
    }
    int32_t miss = (hands_miss(hands, hands->talent->timing_spread) + 1005) / 10 - 100;
    runner->move = choice.move;
    runner->move.jump_tick = (uint32_t)max_i32((int32_t)choice.move.jump_tick + miss, (int32_t)world->tick);
    runner->target = (int)(hop.to - runner->ledges->items);
    runner->check_tick = runner->move.jump_tick + hands_reaction(hands);
}

/* In the air on a jump that will end badly: steers for any ledge near the target that can still be reached.
 */
static void rescue(Runner *runner, Hop hop) {
    hop.cost_to_beat = LEDGE_NO_WAY;
    if (imagine(&hop, runner->move, hop.world) != FAILED) return;
    Move move = runner->move;
    Fixed target = ledge_centre(&runner->ledges->items[runner->target]).x;
    Fixed back = target > hop.world->at.x ? -UNIT : UNIT;
    for (int i = 0; i < 5; i++) {
        move.goal = target + i * back;
        if (imagine(&hop, move, hop.world) == FAILED) continue;
        runner->move = move;
        return;
    }
}

void runner_forget(Runner *runner) {
    *runner = (Runner){.ledges = runner->ledges, .target = LEDGE_NONE, .cost = LEDGE_NO_WAY};
}

Input runner_steer(Runner *runner, Hands *hands, const Level *level, const World *world) {
    Hop hop = {
        .level = level, .ledges = runner->ledges, .world = world, .imagined_steps = &hands->imagined_steps};
    int ledge = move_ending(&runner->move, runner->ledges, world);
    if (ledge != LEDGE_NONE) {
        hop.from = &runner->ledges->items[ledge];
        plan(runner, hands, hop);
    } else if (runner->move.end_tick == 0) {
        return (Input){0}; /* It has yet to touch the ground. */
    } else if (runner->target != LEDGE_NONE && world->tick == runner->check_tick &&
               rng_percent(&hands->rng, hands->talent->alertness)) {
        rescue(runner, hop);
    }
    return move_input(&runner->move, level, world);
}
