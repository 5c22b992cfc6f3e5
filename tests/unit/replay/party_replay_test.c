/* Whole party races between bots, and their replays. */
#include "shared/level/generate/generate.h"
#include "tests/unit/check.h"
#include "tests/unit/pilot/party_trial.h"

static const Skill SKILLS[] = {SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_HARD};

static PartyTrial race(Mode mode, Rules rules, uint64_t seed) {
    return party_trial(level_generate(mode, LENGTH_NORMAL, seed), rules, SKILLS, 4, seed);
}

/* Through a file of its own, whose checksum is right. */
static bool verifies(const Replay *replay, Error *error) {
    Buffer file = {0};
    Replay copy;
    assert_true(replay_encode(replay, &file));
    assert_int_equal(file.data[8], replay->stage->rules == RULES_PARTY ? 2 : 1);
    bool sound = replay_decode(&copy, buffer_bytes(&file), error) && replay_verify(&copy, error);
    replay_free(&copy);
    buffer_free(&file);
    return sound;
}

TEST(bots_use_every_item_and_finish_and_their_replays_verify) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        unsigned used = 0;
        int freezes = 0;
        for (uint64_t seed = 1; seed <= 8; seed++) {
            Error error;
            PartyTrial trial = race(mode, RULES_PARTY, seed);
            if (!verifies(&trial.replay, &error)) fail_msg("%s", error.text);
            for (int i = 0; i < 4; i++) assert_true(trial.replay.racers[i].outcome.finish_tick);
            for (int item = 0; item < ITEM_COUNT; item++) used |= (unsigned)(trial.uses[item] > 0) << item;
            freezes += trial.freezes;
            replay_free(&trial.replay);
        }
        assert_int_equal(used, (1 << ITEM_COUNT) - 2);
        assert_true(freezes > 8);
    }
}

TEST(a_race_under_other_rules_is_still_format_1) {
    PartyTrial trial = race(MODE_RUN, RULES_RACE, 1);
    assert_true(verifies(&trial.replay, &(Error){0}));
    replay_free(&trial.replay);
}

static void assert_letter_exposed(Replay *replay, Letter *letter, Letter forged) {
    Error error;
    Letter honest = *letter;
    *letter = forged;
    assert_false(verifies(replay, &error));
    *letter = honest;
}

TEST(altered_mail_fails_even_with_a_true_checksum) {
    PartyTrial trial = race(MODE_RUN, RULES_PARTY, 1);
    Mail *mail = &trial.replay.mail;
    for (uint32_t page = 1; page <= mail->page_count; page++) {
        Letter *letter = &mail_open_page(mail, page)[page % 4], forged = *letter;
        if (letter->item)
            forged = (Letter){.progress = letter->progress};
        else if (page % 25 == 1)
            forged.progress++;
        else if (page % 25 == 2)
            forged.item = ITEM_BOLT;
        else if (page % 25 == 3)
            forged = (Letter){.state = WRITER_GONE};
        else
            continue;
        assert_letter_exposed(&trial.replay, letter, forged);
    }
    mail->salt++;
    assert_false(verifies(&trial.replay, &(Error){0}));
    mail->salt--;
    assert_true(verifies(&trial.replay, &(Error){0}));
    replay_free(&trial.replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_use_every_item_and_finish_and_their_replays_verify),
        cmocka_unit_test(a_race_under_other_rules_is_still_format_1),
        cmocka_unit_test(altered_mail_fails_even_with_a_true_checksum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
