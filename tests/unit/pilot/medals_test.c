#include <glob.h>

#include "shared/formats/level_file.h"
#include "shared/pilot/medals.h"
#include "tests/crowded_tower.h"
#include "tests/unit/pilot/trial.h"
#include "tests/unit/world/sandbox.h"

/* Frees the level. */
static void check_medals(Level *level, const char *name) {
    MedalTimes times = medal_times(level);
    const uint32_t *ticks = times.ticks;
    if (!ticks[MEDAL_GOLD] || ticks[MEDAL_GOLD] >= ticks[MEDAL_SILVER] ||
        ticks[MEDAL_SILVER] >= ticks[MEDAL_BRONZE])
        fail_msg("%s lacks three medal times", name);
    if (medal_for(&times, trial_solve_plainly(level)) == MEDAL_NONE)
        fail_msg("%s gives no medal for a clean run with no new move", name);
    level_destroy(level);
}

TEST(every_shipped_level_has_a_medal_within_reach_of_its_safe_way) {
    glob_t found;
    int with_moves[MODE_COUNT] = {0};
    assert_int_equal(glob("client/assets/levels/*.level", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (strstr(found.gl_pathv[i], "playground")) continue;
        Level *level = level_load(found.gl_pathv[i], &(Error){0});
        with_moves[level->mode] += rules_have_moves(level);
        check_medals(level, found.gl_pathv[i]);
    }
    assert_true(with_moves[MODE_CLIMB] >= 6 && with_moves[MODE_RUN] >= 6);
    globfree(&found);
}

TEST(daily_levels_have_medals) {
    for (int day = 0; day < 8; day++) {
        LevelOrigin origin = origin_daily(day % MODE_COUNT, 1800000000 + day * 86400);
        check_medals(level_generate_from(&origin), origin_title(&origin).text);
    }
}

TEST(a_time_earns_the_best_medal_that_it_meets) {
    MedalTimes times = {{600, 690, 900}};
    assert_int_equal(medal_for(&times, 600), MEDAL_GOLD);
    assert_int_equal(medal_for(&times, 601), MEDAL_SILVER);
    assert_int_equal(medal_for(&times, 900), MEDAL_BRONZE);
    assert_int_equal(medal_for(&times, 901), MEDAL_NONE);
    assert_int_equal(medal_for(&times, 0), MEDAL_NONE);
    assert_int_equal(medal_for(&(MedalTimes){0}, 1), MEDAL_NONE);
}

TEST(a_level_that_is_huge_or_that_bots_do_not_finish_has_none) {
    Sandbox boxes[] = {sandbox_tower(RULES_RACE, "castle 5 9"),
                       sandbox_course(RULES_RACE, "0 1", "...\n###"),
                       {.level = crowded_tower()}};
    for (size_t i = 0; i < sizeof boxes / sizeof boxes[0]; i++) {
        assert_int_equal(medal_times(boxes[i].level).ticks[MEDAL_BRONZE], 0);
        sandbox_free(&boxes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_has_a_medal_within_reach_of_its_safe_way),
        cmocka_unit_test(daily_levels_have_medals),
        cmocka_unit_test(a_time_earns_the_best_medal_that_it_meets),
        cmocka_unit_test(a_level_that_is_huge_or_that_bots_do_not_finish_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
