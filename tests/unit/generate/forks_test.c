/* Generator 2. The balance benchmark tries many more seeds. */
#include "shared/base/digest.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/sketches.h"
#include "shared/race/stage.h"
#include "tests/unit/check.h"
#include "tests/unit/generate/windows.h"
#include "tests/unit/pilot/trial.h"

enum { SEEDS = 100 };

/* Records and shared seeds rely on these. A change needs a new GENERATOR_VERSION. */
TEST(seeds_give_the_same_levels_for_ever) {
    static const char *const pinned[MODE_COUNT] = {"e2d33a21e474203c8c541d29cad50324",
                                                   "11384cbc28dfd84b3e866a6c31a8d14e"};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Buffer text = {0};
        for (uint64_t seed = 0; seed <= SEEDS; seed++) {
            LevelOrigin origin = {.mode = mode,
                                  .length = seed % LENGTH_COUNT,
                                  .seed = seed < SEEDS ? seed : UINT64_MAX,
                                  .generator = 2};
            Level *level = level_generate_from(&origin);
            level_write(level, &text);
            level_destroy(level);
        }
        assert_string_equal(digest_text(digest_of(buffer_bytes(&text))).text, pinned[mode]);
        buffer_free(&text);
    }
}

static Level *course_of_sketch(const Sketch *sketch) {
    Error error;
    Pen pen = {level_create_course(36, 16, &error), &(Rng){1}, 0, 6, DIFFICULTY_MAX};
    pen.level->format = 2;
    pen.level->start = (Point){0, pen.row * UNIT};
    pen_ground(&pen, 2);
    sketch_draw(&pen, sketch, false);
    pen_ground(&pen, 3);
    pen_box(&pen, -1, 0, 1, 6, CELL_FINISH);
    assert_true(level_seal(pen.level, &error));
    return pen.level;
}

TEST(no_sketch_traps_a_runner_who_knows_no_new_move_or_has_a_tight_jump) {
    for (int kind = 0; kind < SKETCH_COUNT; kind++) {
        const Sketch *sketch = &SKETCHES[kind];
        for (int row = 1; sketch->rows[row]; row++)
            assert_int_equal(strlen(sketch->rows[row]), strlen(sketch->rows[0]));
        Level *level = course_of_sketch(sketch);
        Window window = windows_find_tightest(level, true);
        if (window.ticks < WINDOW_TICKS_MIN)
            fail_msg("sketch %d has a window of %d ticks near column %d", kind, window.ticks, window.column);
        level_destroy(level);
    }
}

TEST(levels_need_no_new_move_and_their_quick_ways_are_quicker) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Shortcuts shortcuts = trial_shortcuts(mode, LENGTH_SHORT, 3);
        assert_int_equal(shortcuts.unsolved, 0);
        assert_true(shortcuts.quick_ticks < shortcuts.plain_ticks * 9 / 10);
    }
}

TEST(any_three_levels_show_under_half_of_the_kinds_and_all_kinds_come_up) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Variety variety = trial_variety(mode, SEEDS);
        assert_true(2 * variety.most_in_three < variety.kinds);
        assert_int_equal(variety.seen, variety.kinds);
    }
}

TEST(bots_finish_and_the_better_ones_first) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Balance balance = trial_balance(mode, 2, 4);
        assert_true(balance.hard_wins >= 3 && balance.easy_finishes >= 3);
    }
}

TEST(a_theme_travels_with_a_stage_and_leaves_its_hash_alone) {
    Error error;
    LevelOrigin origin = {.mode = MODE_RUN, .seed = 3, .generator = 2};
    Digest hashes[THEME_COUNT];
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Level *level = level_generate_from(&origin);
        level->labels.theme = theme;
        Stage *sent = stage_create(level, &origin, RULES_RACE, 600);
        Buffer bytes = {0};
        Wire wire = wire_writer(&bytes);
        stage_write(&wire, sent);
        wire = wire_reader(buffer_bytes(&bytes));
        Stage *got = stage_read(&wire, &error);
        assert_non_null(got);
        assert_true(got->level->labels.theme == theme && got->rules_version == 2 &&
                    got->origin.generator == 2);
        hashes[theme] = sent->hash;
        assert_true(digest_equal(sent->hash, hashes[0]) && digest_equal(got->hash, hashes[0]));
        stage_release(sent);
        stage_release(got);
        buffer_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_give_the_same_levels_for_ever),
        cmocka_unit_test(no_sketch_traps_a_runner_who_knows_no_new_move_or_has_a_tight_jump),
        cmocka_unit_test(levels_need_no_new_move_and_their_quick_ways_are_quicker),
        cmocka_unit_test(any_three_levels_show_under_half_of_the_kinds_and_all_kinds_come_up),
        cmocka_unit_test(bots_finish_and_the_better_ones_first),
        cmocka_unit_test(a_theme_travels_with_a_stage_and_leaves_its_hash_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
