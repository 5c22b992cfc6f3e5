#include "shared/base/digest.h"
#include "shared/base/memory.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/generate.h"
#include "shared/level/generate/sections.h"
#include "tests/unit/generate/windows.h"
#include "tests/unit/world/sandbox.h"

enum { SEEDS = 100 };

static void write_generated(Mode mode, Length length, uint64_t seed, Buffer *text) {
    Level *level = level_generate(mode, length, seed);
    level_write(level, text);
    level_destroy(level);
}

/* Records and shared seeds rely on these. A change needs a new GENERATOR_VERSION. */
TEST(seeds_give_the_same_levels_for_ever) {
    static const char *const pinned[MODE_COUNT] = {"d5de786241e190bd2366ab3c65b8ab31",
                                                   "d281506e7eaab87a8f91a77ac93ae2ab"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Buffer text = {0};
        for (uint64_t seed = 0; seed < SEEDS; seed++) write_generated(mode, seed % LENGTH_COUNT, seed, &text);
        write_generated(mode, LENGTH_NORMAL, UINT64_MAX, &text);
        assert_string_equal(digest_text(digest_of(buffer_bytes(&text))).text, pinned[mode]);
        buffer_free(&text);
    }
}

static void check_storey(const Objects *platforms, int i, Fixed castle_y) {
    const Object *platform = &platforms->items[i];
    Fixed next = i + 1 < platforms->count ? platform[1].y : castle_y;
    assert_in_range(next - platform->y, 2860 * MILLI, 4543 * MILLI);
    assert_in_range(platform->x, UNIT, 9 * UNIT);
    assert_in_range(platform->crumbles, 1, CRUMBLES_MAX);
}

TEST(towers_have_the_measures_and_odds_of_the_original) {
    int counts[OBJECT_KINDS] = {0}, moving = 0, brittle = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Level *level = level_generate(MODE_CLIMB, LENGTH_LONG, seed);
        const Objects *objects = level->tower.objects, *platforms = &objects[OBJECT_PLATFORM];
        assert_int_equal(platforms->items[0].y, UNIT / 4);
        assert_in_range(level->tower.castle.y, 295 * UNIT, 300 * UNIT);
        for (int i = 0; i < platforms->count; i++) {
            check_storey(platforms, i, level->tower.castle.y);
            moving += platforms->items[i].moving;
            brittle += platforms->items[i].crumbles == 1;
        }
        for (int kind = 0; kind < OBJECT_KINDS; kind++) {
            counts[kind] += objects[kind].count;
            for (int i = 0; i < objects[kind].count; i++) {
                const Object *object = &objects[kind].items[i];
                assert_int_equal(object->x % MILLI | object->y % MILLI, 0);
                assert_true(kind != OBJECT_SQUIRREL || object->y > 100 * UNIT);
            }
        }
        level_destroy(level);
    }
    int percent = counts[OBJECT_PLATFORM] / 100;
    assert_in_range(moving / percent, 18, 21);
    assert_in_range(brittle / percent, 48, 51);
    assert_in_range(counts[OBJECT_SPRING] / percent, 7, 8);
    assert_in_range(counts[OBJECT_SQUIRREL] / percent, 12, 14);
    assert_in_range(counts[OBJECT_COIN] / percent, 38, 41);
}

static bool column_has(const Course *course, int column, Cell cell) {
    for (int row = 0; row < course->rows; row++)
        if (course_cell(course, column, row) == cell) return true;
    return false;
}

TEST(courses_have_their_length_checkpoints_and_rising_danger) {
    static const int columns[LENGTH_COUNT] = {100, 160, 300};
    int dangers[3] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Level *level = level_generate(MODE_RUN, seed % LENGTH_COUNT, seed);
        const Course *course = &level->course;
        assert_int_equal(course->columns, columns[seed % LENGTH_COUNT]);
        assert_true(column_has(course, course->columns - 3, CELL_FINISH));
        for (int column = 0, checkpoint = 0; column < course->columns; column++) {
            if (column_has(course, column, CELL_CHECKPOINT)) checkpoint = column;
            assert_in_range(column - checkpoint, 0, 55);
            dangers[3 * column / course->columns] +=
                column_has(course, column, CELL_SPIKE) || course_cell(course, column, 0) == CELL_EMPTY;
        }
        level_destroy(level);
    }
    assert_true(2 * dangers[0] < dangers[1] && dangers[1] < dangers[2]);
}

static void check_windows(const Level *level, const char *what, int number) {
    Window window = windows_find_tightest(level, true);
    if (window.ticks < WINDOW_TICKS_MIN)
        fail_msg("%s %d has a window of %d ticks near column %d", what, number, window.ticks, window.column);
}

TEST(no_kind_of_section_has_a_tight_jump_at_its_hardest) {
    for (int kind = 0; kind < SECTION_COUNT; kind++) {
        Error error;
        Pen pen = {level_create_course(32, 16, &error), &(Rng){(uint64_t)kind}, 0, 6, SECTIONS[kind].until};
        pen.level->start = (Point){0, pen.row * UNIT};
        pen_ground(&pen, 2);
        SECTIONS[kind].draw(&pen);
        pen_ground(&pen, 2);
        pen_box(&pen, -1, 0, 1, 3, CELL_FINISH);
        assert_true(level_seal(pen.level, &error));
        check_windows(pen.level, "section", kind);
        level_destroy(pen.level);
    }
}

TEST(no_course_has_a_tight_jump) {
    for (int seed = 1; seed <= 4; seed++) {
        Level *level = level_generate(MODE_RUN, LENGTH_NORMAL, (uint64_t)seed);
        check_windows(level, "seed", seed);
        level_destroy(level);
    }
}

TEST(the_measure_of_windows_agrees_with_the_table_of_reach) {
    static const struct {
        const char *start, *grid;
        int ticks;
    } cases[] = {
        {"0 1", "...........F\n#####...####", 18},
        {"0 2", "............\n#####......F\n#####....###", 6},
        {"0 1", "...........F\n#####....###", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sandbox box = sandbox_course(RULES_RACE, cases[i].start, cases[i].grid);
        int ticks = windows_find_tightest(box.level, false).ticks;
        assert_in_range(ticks, max_i32(cases[i].ticks - 1, 0), cases[i].ticks + (cases[i].ticks > 0));
        sandbox_free(&box);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_same_levels_for_ever),
        cmocka_unit_test(towers_have_the_measures_and_odds_of_the_original),
        cmocka_unit_test(courses_have_their_length_checkpoints_and_rising_danger),
        cmocka_unit_test(no_kind_of_section_has_a_tight_jump_at_its_hardest),
        cmocka_unit_test(no_course_has_a_tight_jump),
        cmocka_unit_test(the_measure_of_windows_agrees_with_the_table_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
