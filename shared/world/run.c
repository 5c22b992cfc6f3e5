#include "shared/world/run.h"

#include "shared/world/mode.h"

enum { COIN_RUSH = 120, PERFECT_RUSH = 20 };

/* Whether a move from the runner's place by (dx, dy) is refused. */
static bool is_blocked(const World *world, const Course *course, Fixed dx, Fixed dy) {
    CellRange cells = course_touched_cells((Point){world->at.x + dx, world->at.y + dy});
    for (int row = cells.bottom; row <= cells.top; row++) {
        bool from_above = dy < 0 && world->at.y >= (row + 1) * UNIT;
        for (int column = cells.left; column <= cells.right; column++) {
            Cell cell = course_cell(course, column, row);
            if (cell == CELL_BLOCK || (cell == CELL_ONE_WAY && from_above)) return true;
        }
    }
    return false;
}

/* A take-off with the runner's middle past the edge of its floor: the later the jump, the greater the risk.
 */
static unsigned reward_take_off(World *world, const Course *course) {
    Cell below = course_cell(course, floor_div(world->at.x + RUNNER_SIZE / 2, UNIT),
                             floor_div(world->at.y - RUNNER_SIZE, UNIT));
    if (world->rules == RULES_CLASSIC || cell_is_floor(below)) return 0;
    world_add_rush(world, PERFECT_RUSH);
    return EVENT_PERFECT;
}

static unsigned jump(World *world, const Course *course, bool held) {
    RunState *run = &world->run;
    if (!held) {
        run->boosting = false;
    } else if (world->state != STATE_JUMP) {
        if (world->velocity.y < RUN_LEDGE_GRACE_SPEED) return 0;
        world_set_state(world, STATE_JUMP);
        world->velocity.y = RUN_JUMP_SPEED;
        run->boosting = true;
        run->grounded = false;
        run->boost_steps = 0;
        return EVENT_JUMP | reward_take_off(world, course);
    } else if (run->boosting) {
        run->boosting = ++run->boost_steps < RUN_BOOST_STEPS;
        if (run->boosting) world->velocity.y = RUN_JUMP_SPEED;
    }
    return 0;
}

static void pose(World *world, int accel) {
    if (accel != 0) world->facing_right = accel > 0;
    if (world->state != STATE_JUMP)
        world_set_state(world, accel != 0 ? STATE_WALK : STATE_IDLE);
    else if (world->run.grounded)
        world_set_state(world, STATE_IDLE);
}

static unsigned stop_falling(World *world) {
    /* A runner halts short of a floor and creeps down to it; only the first halt is worth a sound. */
    bool from_a_height = !world->run.grounded || world->velocity.y < 2 * RUN_LEDGE_GRACE_SPEED;
    bool moving = world->velocity.y < -RUN_GRAVITY;
    world->run.grounded = true;
    world->velocity.y = 0;
    return from_a_height && moving ? EVENT_LAND : 0;
}

/* A refused move is dropped whole: the runner is never snapped to a surface. */
static unsigned slide(World *world, const Course *course) {
    Point *velocity = &world->velocity;
    unsigned events = 0;
    if (is_blocked(world, course, velocity->x, 0)) velocity->x = 0;
    if (is_blocked(world, course, 0, velocity->y)) {
        if (velocity->y < 0) events = stop_falling(world);
        velocity->y = 0;
    }
    if (velocity->x != 0 && velocity->y != 0 && is_blocked(world, course, velocity->x, velocity->y)) {
        if (velocity->y < 0)
            events = stop_falling(world);
        else
            velocity->x = 0;
    }
    world->at.x += velocity->x;
    world->at.y += velocity->y;
    return events;
}

/* A checkpoint may be a column of cells, which is no news as the runner rises or falls through it. */
static bool is_another_checkpoint(const Course *course, int32_t old, int32_t now) {
    return now != old && (old < 0 || (now != old + course->columns && now != old - course->columns));
}

static unsigned touch_cells(World *world, const Course *course) {
    CellRange cells = course_touched_cells(world->at);
    int32_t old_checkpoint = world->run.checkpoint;
    bool finished = false, killed = world->at.y < RUN_FATAL_DEPTH;
    unsigned events = 0;
    /* Downward, so that of two checkpoints the one nearer the floor is kept. */
    for (int row = cells.top; row >= cells.bottom; row--) {
        for (int column = cells.left; column <= cells.right; column++) {
            switch (course_cell(course, column, row)) {
            case CELL_COIN:
                events |= world_take_coin(world, course_coin_number(course, column, row), COIN_RUSH);
                break;
            case CELL_CHECKPOINT: world->run.checkpoint = row * course->columns + column; break;
            case CELL_FINISH: finished = true; break;
            case CELL_SPIKE: killed |= world->at.y < row * UNIT + SPIKE_HEIGHT; break;
            default: break;
            }
        }
    }
    if (finished || killed) world->status = finished ? STATUS_FINISHED : STATUS_DEAD;
    return events |
           (is_another_checkpoint(course, old_checkpoint, world->run.checkpoint) ? EVENT_CHECKPOINT : 0);
}

static unsigned run_step(World *world, const Level *level, Input input) {
    unsigned events = jump(world, &level->course, input.jump);
    pose(world, input.accel);
    world->velocity.x += RUN_PUSH * input.accel;
    world->velocity.y -= RUN_GRAVITY;
    events |= slide(world, &level->course);
    world->velocity.x = clamp_i32(world->velocity.x * 9 / 10, -RUN_SPEED_CAP, RUN_SPEED_CAP);
    return events | touch_cells(world, &level->course);
}

static void run_start(World *world) {
    world->state = STATE_IDLE;
    world->run = (RunState){.checkpoint = -1};
}

static void run_respawn(World *world, const Level *level) {
    int32_t checkpoint = world->run.checkpoint, columns = level->course.columns;
    world->at = level->start;
    if (checkpoint >= 0)
        world->at =
            (Point){checkpoint % columns * UNIT + (UNIT - RUNNER_SIZE) / 2, checkpoint / columns * UNIT};
    world->velocity = (Point){0, 0};
    world->state = STATE_IDLE;
    world->run = (RunState){.checkpoint = checkpoint};
}

static void run_serialize(Wire *wire, World *world, const Level *level) {
    RunState *run = &world->run;
    run->grounded = wire_flag(wire, "grounded", run->grounded);
    run->boosting = wire_flag(wire, "boosting", run->boosting);
    run->boost_steps = (uint8_t)wire_up_to(wire, "boost steps", run->boost_steps, 6, RUN_BOOST_STEPS);
    run->checkpoint =
        wire_int(wire, "checkpoint", run->checkpoint, -1, level->course.columns * level->course.rows - 1);
}

const ModeRules RUN_RULES = {run_start, run_step, run_respawn, run_serialize};
