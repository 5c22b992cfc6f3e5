#include "tests/unit/generate/windows.h"

#include "shared/base/memory.h"
#include "shared/world/run.h"

enum {
    PLACES_MAX = 256,
    FINISH = 0, /* The first place. Floors and coins follow. */
    NOWHERE = -1,
    AMPLE = 99,
    FLIGHT_TICKS_MAX = 200,
    WAIT_TICKS = 20, /* Against a wall, before the run-up is given up. */
};

typedef struct {
    int hold, steer; /* For how many ticks jump and right stay down. */
} Manner;

static const Manner MANNERS[] = {{RUN_BOOST_STEPS, FLIGHT_TICKS_MAX},
                                 {RUN_BOOST_STEPS, 36},
                                 {RUN_BOOST_STEPS, 24},
                                 {1, FLIGHT_TICKS_MAX},
                                 {1, 18}};

typedef struct {
    const Level *level;
    int *place_of_cell;
    Point starts[PLACES_MAX];
    int first_coin, count;
    uint8_t windows[PLACES_MAX][PLACES_MAX]; /* From and to. */
} Survey;

static bool can_stand(const Course *course, int column, int row) {
    Cell here = course_cell(course, column, row), below = course_cell(course, column, row - 1);
    return here != CELL_BLOCK && here != CELL_SPIKE && (below == CELL_BLOCK || below == CELL_ONE_WAY);
}

static void find_floors(Survey *survey) {
    const Course *course = &survey->level->course;
    survey->count = FINISH + 1;
    for (int i = 0; i < course->columns * course->rows; i++) {
        int column = i % course->columns, row = i / course->columns;
        bool stands = can_stand(course, column, row);
        if (stands && !can_stand(course, column - 1, row))
            survey->starts[survey->count++] = (Point){column * UNIT, row * UNIT};
        survey->place_of_cell[i] = stands ? survey->count - 1 : NOWHERE;
    }
    survey->first_coin = survey->count;
    /* Where there are quick ways, coins are their reward. */
    if (!rules_have_moves(survey->level)) survey->count += course->coin_count;
}

static int place_underfoot(const Survey *survey, const World *world) {
    const Course *course = &survey->level->course;
    CellRange cells = course_touched_cells(world->at);
    if (world->status == STATUS_FINISHED) return FINISH;
    if (world->status == STATUS_DEAD || !world->run.grounded || world->velocity.y != 0) return NOWHERE;
    if (cells.bottom >= course->rows) return NOWHERE;
    const int *row = &survey->place_of_cell[cells.bottom * course->columns];
    return max_i32(row[cells.left], row[cells.right]);
}

/* Marks in `reached` where the flight ends and the coins that it takes, unless it kills. */
static void fly(const Survey *survey, World world, Manner manner, bool reached[PLACES_MAX]) {
    int place = NOWHERE;
    for (int i = 0; i < FLIGHT_TICKS_MAX && place == NOWHERE && world.status == STATUS_RUNNING; i++) {
        world_step(&world, survey->level,
                   (Input){.accel = i < manner.steer ? ACCEL_MAX : 0, .jump = i < manner.hold});
        place = place_underfoot(survey, &world);
    }
    if (place == NOWHERE) return;
    reached[place] = true;
    for (int coin = survey->first_coin; coin < survey->count; coin++)
        reached[coin] = world_has_taken_coin(&world, coin - survey->first_coin);
}

static void measure_from(Survey *survey, int floor, Manner manner, bool rushing) {
    World world = world_start(survey->level, RULES_RACE);
    world.at = survey->starts[floor];
    world.rush = rushing ? INT32_MAX : 0;
    uint8_t streaks[PLACES_MAX] = {0}, *windows = survey->windows[floor];
    for (int waited = 0; waited < WAIT_TICKS && world.status == STATUS_RUNNING;) {
        bool reached[PLACES_MAX] = {0};
        if (world.velocity.y >= RUN_LEDGE_GRACE_SPEED) fly(survey, world, manner, reached);
        for (int to = 0; to < survey->count; to++) {
            streaks[to] = reached[to] ? (uint8_t)min_i32(streaks[to] + 1, AMPLE) : 0;
            windows[to] = (uint8_t)max_i32(windows[to], streaks[to]);
        }
        world_step(&world, survey->level, (Input){.accel = ACCEL_MAX});
        waited += world.velocity.x == 0;
        int place = place_underfoot(survey, &world);
        if (place == NOWHERE || place == floor) continue;
        windows[place] = AMPLE; /* Walking gets there. */
        return;
    }
}

/* Afterwards each window is the tightest on the most forgiving chain of jumps. */
static void chain_jumps(Survey *survey) {
    for (int via = 0; via < survey->count; via++)
        for (int from = 0; from < survey->count; from++)
            for (int to = 0; survey->windows[from][via] > 0 && to < survey->count; to++) {
                int chained = min_i32(survey->windows[from][via], survey->windows[via][to]);
                survey->windows[from][to] = (uint8_t)max_i32(survey->windows[from][to], chained);
            }
}

static Window tightest_of(const Survey *survey) {
    const Course *course = &survey->level->course;
    Point at = survey->level->start;
    int start = survey->place_of_cell[at.y / UNIT * course->columns + at.x / UNIT];
    Window tightest = {AMPLE, 0};
    for (int place = FINISH + 1; place < survey->count; place++) {
        Window window = {survey->windows[place][FINISH], survey->starts[place].x / UNIT};
        if (place >= survey->first_coin)
            window = (Window){survey->windows[start][place],
                              (int)course->coin_cells[place - survey->first_coin] % course->columns};
        else if (place != start && survey->windows[start][place] == 0)
            continue;
        /* Of floors that share a window, the last is the one where the jump is. */
        if (window.ticks < tightest.ticks ||
            (window.ticks == tightest.ticks && window.column > tightest.column))
            tightest = window;
    }
    return tightest;
}

Window windows_find_tightest(const Level *level, bool rushing) {
    Survey *survey = NEW(Survey);
    survey->level = level;
    survey->place_of_cell = NEW_ARRAY(int, level->course.columns * level->course.rows);
    find_floors(survey);
    for (int floor = FINISH + 1; floor < survey->first_coin; floor++)
        for (size_t i = 0; i < COUNT_OF(MANNERS); i++) measure_from(survey, floor, MANNERS[i], rushing);
    chain_jumps(survey);
    Window tightest = tightest_of(survey);
    free(survey->place_of_cell);
    free(survey);
    return tightest;
}
