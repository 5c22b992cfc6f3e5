/* Run under rules 2: the step of rules 1, with the moves in the air before it and the new cells after it. */
#include "shared/world/mode.h"
#include "shared/world/run.h"

enum { WALL_REACH = UNIT / 5, KICK_STEPS = 8, DASH_EXIT_SPEED = 9000 };

/* The sides of the grid do not count, for there would be no end to climbing them. */
static bool has_wall_at(const Course *course, Fixed x, Fixed y) {
    int column = floor_div(x, UNIT);
    return column >= 0 && column < course->columns &&
           course_cell(course, column, floor_div(y + RUNNER_SIZE / 2, UNIT)) == CELL_BLOCK;
}

int run_wall_side(const World *world, const Course *course) {
    if (has_wall_at(course, world->at.x + RUNNER_SIZE + WALL_REACH, world->at.y)) return 1;
    return -has_wall_at(course, world->at.x - WALL_REACH, world->at.y);
}

static bool is_about_to_land(const World *world, const Course *course) {
    CellRange cells = course_touched_cells(world->at);
    return world->velocity.y <= 0 && (cell_is_floor(course_cell(course, cells.left, cells.bottom - 1)) ||
                                      cell_is_floor(course_cell(course, cells.right, cells.bottom - 1)));
}

static void leave_the_ground(World *world, Fixed speed) {
    RunState *run = &world->run;
    world_set_state(world, STATE_JUMP);
    world->velocity.y = speed;
    run->grounded = run->boosting = run->dash_spent = false;
    run->boost_steps = run->dash_steps = run->kick_steps = 0;
}

/* A press just above a floor is meant as the next jump, and stays that. */
static unsigned press_in_the_air(World *world, const Course *course, int accel) {
    RunState *run = &world->run;
    if (is_about_to_land(world, course)) return 0;
    int wall = run_wall_side(world, course);
    if (wall != 0) {
        leave_the_ground(world, RUN_JUMP_SPEED);
        world->velocity.x = -wall * RUN_SPEED_CAP;
        world->facing_right = wall < 0;
        run->boosting = true;
        run->kick_steps = KICK_STEPS;
        return EVENT_WALL_JUMP;
    }
    if (accel == 0 || run->dash_spent) return 0;
    leave_the_ground(world, 0);
    world->facing_right = accel > 0;
    run->dash_spent = true;
    run->dash_steps = DASH_STEPS;
    return EVENT_DASH;
}

/* Returns what is left of the input for the step of rules 1. */
static Input carry_on(World *world, Input input) {
    RunState *run = &world->run;
    if (run->dash_steps > 0) {
        world->velocity = (Point){world->facing_right ? RUN_DASH_SPEED : -RUN_DASH_SPEED, RUN_GRAVITY};
        input.accel = 0;
    } else if (run->kick_steps > 0) {
        run->kick_steps--;
        input.accel = 0;
    }
    if (run->surge * input.accel > 0) world->velocity.x += RUN_SURGE_PUSH * input.accel;
    run->surge = (int8_t)(run->surge - (run->surge > 0) + (run->surge < 0));
    return input;
}

static unsigned touch_pieces(World *world, const Course *course) {
    CellRange cells = course_touched_cells(world->at);
    if (world->at.y >= cells.bottom * UNIT + PIECE_HEIGHT) return 0;
    RunState *run = &world->run;
    unsigned events = 0;
    for (int column = cells.left; column <= cells.right; column++) {
        Cell cell = course_cell(course, column, cells.bottom);
        if (cell == CELL_SPRING && world->velocity.y <= 0) {
            leave_the_ground(world, RUN_SPRING_LAUNCH);
            events |= EVENT_SPRING;
        } else if (cell_is_strip(cell)) {
            int way = cell == CELL_STRIP_RIGHT ? 1 : -1;
            if (run->surge * way < SURGE_STEPS - 1) events |= EVENT_SURGE;
            run->surge = (int8_t)(way * SURGE_STEPS);
        }
    }
    return events;
}

static unsigned step_with_moves(World *world, const Level *level, Input input) {
    RunState *run = &world->run;
    unsigned events = 0;
    if (input.jump && !run->jump_held && run_is_in_the_air(world))
        events = press_in_the_air(world, &level->course, input.accel);
    run->jump_held = input.jump;
    events |= RUN_RULES.step(world, level, carry_on(world, input));
    if (run->dash_steps > 0 && --run->dash_steps == 0)
        world->velocity.x = clamp_i32(world->velocity.x, -DASH_EXIT_SPEED, DASH_EXIT_SPEED);
    if (run->grounded) run->dash_spent = false;
    return events | touch_pieces(world, &level->course);
}

static void start(World *world) {
    RUN_RULES.start(world);
}

static void respawn(World *world, const Level *level) {
    RUN_RULES.respawn(world, level);
}

static void serialize(Wire *wire, World *world, const Level *level) {
    RunState *run = &world->run;
    RUN_RULES.serialize(wire, world, level);
    run->jump_held = wire_flag(wire, "jump held", run->jump_held);
    run->dash_spent = wire_flag(wire, "dash spent", run->dash_spent);
    run->dash_steps = (uint8_t)wire_up_to(wire, "dash steps", run->dash_steps, 7, DASH_STEPS);
    run->kick_steps = (uint8_t)wire_up_to(wire, "kick steps", run->kick_steps, 7, KICK_STEPS);
    run->surge = (int8_t)wire_int(wire, "surge", run->surge, -SURGE_STEPS, SURGE_STEPS);
}

const ModeRules RUN_RULES_2 = {start, step_with_moves, respawn, serialize};
