#include "server/config/levels.h"

#include "tests/unit/check.h"

TEST(loading_leaves_no_chart_for_the_tick_to_make) {
    Levels levels = {0};
    assert_true(levels_load(&levels, &DEFAULT_SETTINGS, &(Error){0}));
    assert_true(levels.count > 0);
    for (int i = 0; i < levels.count; i++) assert_non_null(levels.stages[i]->charts);
    levels_free(&levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_leaves_no_chart_for_the_tick_to_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
