/* Walks to every screen with only a keyboard, only a pad and only a finger, and proofreads each on the way.
 * An argument picks the tests whose names hold it. */
#include "tests/unit/app/screens/proofreader.h"
#include "tests/unit/app/screens/walk/walk.h"
#include "tests/unit/scratch.h"

static void walk_everywhere(Walk walk) {
    walk_menus(&walk);
    walk_solo(&walk);
    walk_levels(&walk);
    walk_online(&walk);
    walk_quick_races(&walk);
    walk_evening(&walk);
    for (Showing showing = SHOWING_NOTHING + 1; showing < SHOWING_COUNT; showing++)
        if (!walk.seen[showing]) fail_msg("no walk leads to '%s'", showing_name(showing));
    proofread_finish();
}

static void the_keyboard_works_every_screen(void **folder) {
    walk_everywhere((Walk){BY_KEYBOARD, .players = 4, .folder = *folder});
}

static void a_pad_works_every_screen(void **folder) {
    walk_everywhere((Walk){BY_PAD, .players = 2, .folder = *folder});
}

static void touch_works_every_screen(void **folder) {
    walk_everywhere((Walk){BY_TOUCH, .players = 16, .folder = *folder});
}

static void an_evening_can_be_spent_alone(void **folder) {
    walk_evening(&(Walk){BY_TOUCH, .players = 1, .folder = *folder});
    proofread_finish();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_keyboard_works_every_screen),
        scratch_test(a_pad_works_every_screen),
        scratch_test(touch_works_every_screen),
        scratch_test(an_evening_can_be_spent_alone),
    };
    char pattern[64];
    snprintf(pattern, sizeof pattern, "*%s*", argc > 1 ? argv[1] : "");
    cmocka_set_test_filter(pattern);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
