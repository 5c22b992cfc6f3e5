/* How far along a course a runner is, which ranks those who have not finished. */
#include "tests/unit/world/sandbox.h"

static Fixed progress_at(const Sandbox *box, int column, int row) {
    return level_progress(box->level, (Point){column * UNIT + UNIT / 4, row * UNIT + UNIT / 4});
}

TEST(on_a_direct_course_it_follows_the_straight_line) {
    Sandbox box = sandbox_course(RULES_RACE, "0 1", ".........\n....#...F\n#########");
    assert_int_equal(box.level->distance, 8 * UNIT);
    assert_int_equal(progress_at(&box, 3, 2), 3 * UNIT + UNIT / 4);
    sandbox_free(&box);
}

TEST(on_a_winding_course_it_follows_the_way) {
    Sandbox box = sandbox_course(RULES_RACE, "0.25 3.25", "..........\n#########.\nF.........\n##########");
    assert_int_equal(box.level->distance, 20 * UNIT);
    for (int column = 0; column < 10; column++) {
        assert_int_equal(progress_at(&box, column, 3), column * UNIT);
        assert_int_equal(progress_at(&box, column, 1), (20 - column) * UNIT);
    }
    assert_int_equal(level_progress(box.level, (Point){3 * UNIT / 4, 3 * UNIT}), UNIT / 2);
    assert_int_equal(progress_at(&box, 5, 300), 5 * UNIT);
    assert_int_equal(progress_at(&box, -7, -7), 0);
    sandbox_free(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_direct_course_it_follows_the_straight_line),
        cmocka_unit_test(on_a_winding_course_it_follows_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
