#include "client/play/lessons.h"
#include "client/play/solo_run.h"
#include "tests/unit/check.h"

enum { FRAME_US = 1000000 / TICKS_PER_SECOND, PUPILS = 12 };

static Input steer_by_pilot(void *pilot, const Stage *stage, const World *world) {
    (void)stage;
    return pilot_steer(pilot, world);
}

/* Returns a bit for each piece of advice that the bot was shown and followed. */
static unsigned attend(const Lesson *lesson, Stage *stage, uint64_t seed) {
    Pilot *pilot = pilot_create_with(stage_charts(stage), SKILL_HARD, seed);
    SoloRun run = solo_run_start(stage_retain(stage), &(Entrant){.name = "Pip"}, 0);
    Coach coach = coach_start(stage);
    assert_ptr_equal(coach.lesson, lesson);
    unsigned followed = 0;
    for (Scene scene; !solo_run_is_over(&run);) {
        solo_run_advance(&run, FRAME_US, steer_by_pilot, pilot);
        solo_run_scene(&run, &scene);
        coach_watch(&coach, &scene);
        followed |= (unsigned)coach.done << (coach.advice - lesson->advice);
    }
    solo_run_free(&run);
    pilot_destroy(pilot);
    return followed;
}

TEST(every_piece_of_advice_can_be_followed_while_it_shows) {
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++) {
        Stage *stage = lesson_stage(lesson, &(Error){0});
        assert_non_null(stage);
        unsigned all = 0, followed = 0;
        for (int i = 0; lesson->advice[i].title; i++) all |= 1U << i;
        for (uint64_t seed = 1; seed <= PUPILS && followed != all; seed++)
            followed |= attend(lesson, stage, seed);
        if (followed != all)
            fail_msg("%s: no bot follows advice %d", lesson->level, __builtin_ctz(~followed));
        stage_release(stage);
    }
}

TEST(advice_waits_for_a_player_who_does_nothing) {
    SoloRun run = solo_run_start(lesson_stage(LESSONS, &(Error){0}), &(Entrant){.name = "Pip"}, 0);
    Coach coach = coach_start(run.stage);
    for (Scene scene; run.actor.world.tick < 10 * TICKS_PER_SECOND;) {
        actor_step(&run.actor, run.stage->level, (Input){0}, &run.trail);
        solo_run_scene(&run, &scene);
        coach_watch(&coach, &scene);
    }
    assert_true(coach.advice == LESSONS->advice && !coach.done);
    assert_ptr_equal(coach_next_lesson(&coach), LESSONS + 1);
    assert_null(coach_next_lesson(&(Coach){.lesson = &LESSONS[LESSON_COUNT - 1]}));
    solo_run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_of_advice_can_be_followed_while_it_shows),
        cmocka_unit_test(advice_waits_for_a_player_who_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
