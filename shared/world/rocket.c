#include "shared/world/rocket.h"

#include "shared/base/memory.h"
#include "shared/world/climb.h"
#include "shared/world/mode.h"
#include "shared/world/party.h"

enum {
    RANGE_CELLS = 14,
    RANGE = RANGE_CELLS * UNIT,
    GAIN_MIN = 5 * UNIT,
    FINISH_MARGIN = 3 * UNIT, /* The last of a race is the racer's own doing. */
    SURVEY_SIDE = 2 * RANGE_CELLS + 1,
};

/* The goal with the most progress so far, from `least` to `most`; of equals, the lowest number. */
typedef struct {
    Fixed least, most;
    int32_t goal; /* Or -1. */
} Landfall;

static void offer(Landfall *best, int32_t goal, Fixed progress) {
    if (progress < best->least || progress > best->most) return;
    if (progress == best->least && best->goal >= 0 && best->goal < goal) return;
    best->least = progress;
    best->goal = goal;
}

int32_t rocket_goal_count(const Level *level) {
    return level->mode == MODE_CLIMB ? level->tower.objects[OBJECT_PLATFORM].count
                                     : level->course.columns * level->course.rows;
}

static Point goal_point(const Level *level, int32_t goal, uint32_t tick) {
    if (level->mode == MODE_RUN)
        return (Point){goal % level->course.columns * UNIT + (UNIT - RUNNER_SIZE) / 2,
                       goal / level->course.columns * UNIT};
    const Object *platform = &level->tower.objects[OBJECT_PLATFORM].items[goal];
    return (Point){climb_object_x(platform, OBJECT_PLATFORM, tick),
                   platform->y + (OBJECT_SIZES[OBJECT_PLATFORM].y + CLIMBER_SIZE) / 2};
}

static void survey_tower(const World *world, const Level *level, Landfall *floor) {
    Nearby near = height_index_find(&level->tower.objects[OBJECT_PLATFORM].by_height, world->at.y - UNIT,
                                    world->at.y + RANGE);
    for (; near.at < near.end; near.at++) {
        Point at = goal_point(level, *near.at, 0);
        if (at.x >= 0 && at.x <= TOWER_WIDTH && at.y >= world->at.y && at.y <= world->at.y + RANGE)
            offer(floor, *near.at, level_progress(level, at));
    }
}

/* The middle of three cells of harmless floor. */
static bool is_safe_floor(const Course *course, int column, int row) {
    for (int beside = column - 1; beside <= column + 1; beside++) {
        Cell cell = course_cell(course, beside, row), below = course_cell(course, beside, row - 1);
        if ((cell != CELL_EMPTY && cell != CELL_COIN && cell != CELL_CHECKPOINT) ||
            (below != CELL_BLOCK && below != CELL_ONE_WAY))
            return false;
    }
    return true;
}

/* Floods the open cells around the runner, so that no rocket ends in a sealed cave. */
static void survey_course(const World *world, const Level *level, Landfall *floor, Landfall *checkpoint) {
    static const int sides[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Course *course = &level->course;
    int left = floor_div(world->at.x, UNIT) - RANGE_CELLS,
        bottom = floor_div(world->at.y, UNIT) - RANGE_CELLS;
    bool seen[SURVEY_SIDE * SURVEY_SIDE] = {0};
    int16_t queue[SURVEY_SIDE * SURVEY_SIDE] = {SURVEY_SIDE * SURVEY_SIDE / 2};
    seen[queue[0]] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        int x = queue[head] % SURVEY_SIDE, y = queue[head] / SURVEY_SIDE, column = left + x, row = bottom + y;
        Cell cell = course_cell(course, column, row);
        if (cell == CELL_BLOCK) continue;
        if (row >= 0 && row < course->rows) {
            int32_t goal = row * course->columns + column;
            Fixed progress = level_progress(level, goal_point(level, goal, 0));
            if (is_safe_floor(course, column, row)) offer(floor, goal, progress);
            if (cell == CELL_CHECKPOINT) offer(checkpoint, goal, progress);
        }
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            int next_x = x + sides[i][0], next_y = y + sides[i][1], next = next_y * SURVEY_SIDE + next_x;
            if (next_x < 0 || next_x >= SURVEY_SIDE || next_y < 0 || next_y >= SURVEY_SIDE || seen[next])
                continue;
            seen[next] = true;
            queue[tail++] = (int16_t)next;
        }
    }
}

bool rocket_launch(World *world, const Level *level) {
    Fixed here = level_progress(level, world->at);
    if (level->distance - here < GAIN_MIN + FINISH_MARGIN) return false;
    Landfall floor = {here + GAIN_MIN, here + min_i32(RANGE, level->distance - here - FINISH_MARGIN), -1};
    Landfall checkpoint = {here, floor.most, -1};
    if (level->mode == MODE_CLIMB)
        survey_tower(world, level, &floor);
    else
        survey_course(world, level, &floor, &checkpoint);
    if (floor.goal < 0) return false;
    if (checkpoint.goal >= 0) world->run.checkpoint = checkpoint.goal;
    world->party.rocket_goal = floor.goal;
    world->party.rocket_until = world->tick + ROCKET_TICKS;
    world->velocity = (Point){0, 0};
    world_set_state(world, STATE_JUMP);
    return true;
}

static void set_down(World *world, const Level *level) {
    if (level->mode == MODE_CLIMB) {
        world->climb.last_platform = world->party.rocket_goal;
        mode_rules(level)->respawn(world, level);
        return;
    }
    int32_t checkpoint = world->run.checkpoint;
    world->run.checkpoint = world->party.rocket_goal;
    mode_rules(level)->respawn(world, level);
    world->run.checkpoint = checkpoint;
}

void rocket_fly(World *world, const Level *level) {
    const PartyState *party = &world->party;
    int32_t ticks_left = (int32_t)(party->rocket_until - world->tick);
    Point goal = goal_point(level, party->rocket_goal, party->rocket_until - 1);
    if (goal.x != world->at.x) world->facing_right = goal.x > world->at.x;
    world->at.x += (goal.x - world->at.x) / ticks_left;
    world->at.y += (goal.y - world->at.y) / ticks_left;
    if (level->mode == MODE_CLIMB) world->climb.peak = max_i32(world->climb.peak, world->at.y);
    if (ticks_left == 1) set_down(world, level);
    world->furthest = max_i32(world->furthest, level_progress(level, world->at));
}
