/* Which generator a room's levels come from, and what a game that lacks it is offered and told. */
#include "shared/level/generate/generate.h"
#include "tests/network/scenario.h"

static Net *net_on(LevelOrigin level) {
    HubSettings settings = settings_for(1);
    settings.room.level = level;
    return net_create(settings, NULL, 1);
}

static const Stage *next_stage(Net *net, Client *client) {
    const Lineup *last = session_lineup(client->session);
    int number = last ? last->race_number : -1;
    for (int i = 0; i < net->client_count; i++) session_set_ready(net->clients[i].session, true);
    RUN_UNTIL(net, session_lineup(client->session) && session_lineup(client->session)->race_number != number,
              30);
    return session_lineup(client->session)->stage;
}

TEST(random_levels_come_from_the_newest_generator_that_everyone_has) {
    Net *net = net_on((LevelOrigin){.source = SOURCE_RANDOM});
    Client *host = join_waiter(net, "Ada", (Faults){0});
    const Stage *stage = next_stage(net, host);
    assert_true(stage->origin.generator == 2 && stage->rules_version == 2);
    assert_contains(origin_title(&stage->origin).text, "generator 2)");

    Client *old = join_old_waiter(net, "Old");
    net_run(net, SECOND);
    assert_true(client_has_read(old, "too old to show this race"));
    RUN_UNTIL(net, client_tick(host) > 0, 20);
    session_quit_race(host->session);
    RUN_UNTIL(net, session_own_result(host->session), 20);
    stage = next_stage(net, old);
    assert_true(stage->origin.generator == 1 && stage->rules_version == 1);
    net_destroy(net);
}

TEST(a_seed_or_the_day_means_generator_1_unless_another_is_named) {
    for (LevelSource source = SOURCE_SEED; source <= SOURCE_DAILY; source++) {
        for (uint32_t named = 0; named <= GENERATOR_VERSION; named++) {
            Net *net = net_on((LevelOrigin){.source = source, .seed = 7, .generator = named});
            const Stage *stage = next_stage(net, join_waiter(net, "Ada", (Faults){0}));
            assert_int_equal(stage->origin.generator, max_u32(named, 1));
            Stage *expected =
                stage_create(level_generate_from(&stage->origin), &stage->origin, RULES_RACE, 1);
            assert_true(digest_equal(stage->hash, expected->hash));
            stage_release(expected);
            net_destroy(net);
        }
    }
}

TEST(a_game_that_lacks_a_named_generator_is_told_so) {
    Net *net = net_on((LevelOrigin){.source = SOURCE_RANDOM, .generator = 2});
    Client *old = net_join(net, (SessionOptions){.name = "Old", .newest_protocol = PROTOCOL_1}, (Faults){0});
    net_run(net, 2 * SECOND);
    assert_contains(session_problem(old->session), "update Hoprace");
    net_destroy(net);
}

TEST(a_catalog_lists_what_its_reader_can_play_with_the_version_of_its_board) {
    Net *net = net_on((LevelOrigin){.source = SOURCE_RANDOM});
    Stage *stages[GENERATOR_VERSION];
    for (uint32_t i = 0; i < GENERATOR_VERSION; i++)
        stages[i] =
            stage_create(level_generate_from(&(LevelOrigin){.generator = i + 1}),
                         &(LevelOrigin){.source = SOURCE_FILE, .name = {(char)('a' + i)}}, RULES_RACE, 600);
    hub_set_levels(net->hub, stages, GENERATOR_VERSION);
    Client *new = join_waiter(net, "Ada", (Faults){0}), *old = join_old_waiter(net, "Old");
    net_run(net, SECOND);
    const Catalog *all = session_catalog(new->session), *some = session_catalog(old->session);
    assert_true(all->count == 2 && all->levels[0].rules_version == 1 && all->levels[1].rules_version == 2);
    assert_true(some->count == 1 && some->levels[0].rules_version == 1);
    for (int i = 0; i < GENERATOR_VERSION; i++) stage_release(stages[i]);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_levels_come_from_the_newest_generator_that_everyone_has),
        cmocka_unit_test(a_seed_or_the_day_means_generator_1_unless_another_is_named),
        cmocka_unit_test(a_game_that_lacks_a_named_generator_is_told_so),
        cmocka_unit_test(a_catalog_lists_what_its_reader_can_play_with_the_version_of_its_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
