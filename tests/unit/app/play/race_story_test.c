#include "client/play/race_story.h"
#include "shared/formats/level_text.h"
#include "shared/level/generate/generate.h"
#include "tests/unit/check.h"
#include "tests/unit/pilot/party_trial.h"

typedef struct {
    uint32_t tick, ticks; /* When the racer stands still, and for how long. */
} Rest;

/* Everyone holds right along a corridor, but for their rest. They are given in the order of their places. */
static RaceStory story_of(const Rest rests[], int count) {
    Level *level = level_parse(bytes_of_text("hoprace-level 1\nmode run\nstart 0 1\ngrid\n"
                                             ".......................................F\n"
                                             "########################################\n"),
                               "test", &(Error){0});
    Replay replay = {.stage =
                         stage_create(level, &(LevelOrigin){.mode = MODE_RUN}, RULES_RACE, TIME_LIMIT_USUAL)};
    for (int i = 0; i < count; i++) {
        World world = world_start(level, RULES_RACE);
        Tape tape = {0};
        while (!world_is_over(&world)) {
            bool rests_now = world.tick >= rests[i].tick && world.tick < rests[i].tick + rests[i].ticks;
            Input input = {.accel = rests_now ? 0 : ACCEL_MAX};
            tape_append(&tape, input, 1);
            world_step(&world, level, input);
        }
        Outcome outcome = outcome_of(&world);
        outcome.place = (uint32_t)i + 1;
        replay_add_racer(&replay, &(Entrant){.name = "Racer"}, &outcome, &tape);
        tape_free(&tape);
    }
    RaceStory story;
    assert_true(replay_verify(&replay, &(Error){0}));
    race_story_tell(&story, &replay);
    replay_free(&replay);
    return story;
}

TEST(a_slow_starter_who_wins_makes_the_comeback_and_the_one_passed_last_led_longest) {
    RaceStory story = story_of((Rest[]){{0, 30}, {610, 60}, {400, 120}}, 3);
    static const uint8_t expected[3][3] = {{3, 2, 1}, {1, 1, 2}, {1, 3, 3}};
    static const int moments[] = {4, 10, STORY_MOMENTS - 1};
    for (int racer = 0; racer < 3; racer++)
        for (int i = 0; i < 3; i++) assert_int_equal(story.places[racer][moments[i]], expected[racer][i]);
    assert_int_equal(story.award_count, 2);
    assert_memory_equal(&story.awards[0], (&(Award){AWARD_COMEBACK, 0, 2}), sizeof(Award));
    assert_memory_equal(&story.awards[1], (&(Award){AWARD_FRONT_RUNNER, 1, 4}), sizeof(Award));
}

TEST(a_race_of_one_has_no_story) {
    assert_int_equal(story_of(&(Rest){0}, 1).racer_count, 0);
}

TEST(in_a_party_hits_earn_awards_and_nobody_gets_two) {
    static const Skill skills[] = {SKILL_EASY, SKILL_NORMAL, SKILL_NORMAL, SKILL_HARD};
    unsigned kinds = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        PartyTrial trial =
            party_trial(level_generate(MODE_CLIMB, LENGTH_NORMAL, seed), RULES_PARTY, skills, 4, seed);
        RaceStory story;
        race_story_tell(&story, &trial.replay);
        unsigned winners = 0;
        for (const Award *award = story.awards; award < story.awards + story.award_count; award++) {
            assert_false(winners >> award->racer & 1);
            winners |= 1U << award->racer;
            kinds |= 1U << award->kind;
            if (award->kind == AWARD_LIGHTNING_ROD) assert_in_range(award->count, 2, trial.freezes);
        }
        replay_free(&trial.replay);
    }
    assert_true(kinds >> AWARD_TROUBLEMAKER & 1 && kinds >> AWARD_LIGHTNING_ROD & 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_starter_who_wins_makes_the_comeback_and_the_one_passed_last_led_longest),
        cmocka_unit_test(a_race_of_one_has_no_story),
        cmocka_unit_test(in_a_party_hits_earn_awards_and_nobody_gets_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
