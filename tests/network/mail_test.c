/* Party rules over the network: sealed mail makes the link no part of the result, within stated limits. */
#include "tests/network/party_links.h"
#include "tests/network/scenario.h"

/* Seeds take turns at each mode and each generator. */
static LevelOrigin level_of(uint64_t seed) {
    return (LevelOrigin){.source = SOURCE_SEED,
                         .mode = seed % MODE_COUNT,
                         .length = LENGTH_NORMAL,
                         .seed = seed,
                         .generator = 1 + seed / MODE_COUNT % GENERATOR_VERSION};
}

TEST(the_same_inputs_give_the_same_results_on_poor_links) {
    enum { SEEDS = 8 };
    int bolts = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        assert_true(party_is_same_on_poor_links(level_of(seed), &bolts));
    assert_true(bolts > SEEDS);
}

TEST(a_racer_with_blackouts_stalls_nobody_and_loses_no_item) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        LateRace race = party_with_late_racer(level_of(seed), true);
        assert_int_equal(race.stalls, 0);
        assert_int_equal(race.late_corrections, 0);
        assert_true(race.late_letters > 10 && race.late_items > 0);
    }
}

TEST(a_restart_and_a_long_outage_end_in_the_same_world_as_the_servers) {
    for (int restarts = 0; restarts < 2; restarts++) {
        Net *net = party_net(level_of(1), 2, 12);
        Client *ada = &net->clients[0];
        RUN_UNTIL(net, client_tick(ada) > 600, 20);
        ada->faults = POOR_LINK;
        if (restarts)
            client_restart(ada);
        else
            ada->dark_until_us = net->now_us + 12 * SECOND;
        Replay replay = party_finish(net);
        const Result *result = session_own_result(ada->session);
        assert_int_equal(result->outcome.finish_tick, client_tick(ada));
        assert_in_range(result->corrections, !restarts, restarts ? 0 : 3);
        replay_free(&replay);
        net_destroy(net);
    }
}

TEST(a_latecomer_watches_the_true_world_with_its_items) {
    Net *net = party_net(level_of(4), 1, 3);
    Client *ada = &net->clients[0];
    RUN_UNTIL(net, client_tick(ada) > 600, 20);
    Client *watcher = net_join(net, (SessionOptions){.name = "Watcher"}, POOR_LINK);
    watcher->stays_unready = true;
    Scene scene;
    unsigned rival_auras = 0;
    while (!session_scene(watcher->session, &scene) || scene.world->tick < 1500) {
        assert_null(session_results(watcher->session));
        net_run(net, 20 * MS);
        for (int i = 1; session_scene(watcher->session, &scene) && i < scene.racer_count; i++)
            rival_auras |= scene.racers[i].aura;
    }
    World watched = *scene.world;
    assert_true(scene.mail && watched.party.used && rival_auras);
    Replay replay = party_finish(net);
    World truth = mail_start_world(&replay.mail, replay.stage->level, RULES_PARTY, 0);
    while (truth.tick < watched.tick)
        mail_step_world(&replay.mail, &truth, replay.stage->level, tape_at(&ada->played, truth.tick + 1));
    assert_int_equal(world_hash(&watched), world_hash(&truth));
    replay_free(&replay);
    net_destroy(net);
}

TEST(a_quitters_replay_verifies_and_bots_hurry_home) {
    Net *net = party_net(level_of(1), 1, 3);
    RUN_UNTIL(net, client_tick(&net->clients[0]) > 300, 20);
    session_quit_race(net->clients[0].session);
    RUN_UNTIL(net, session_results(net->clients[0].session), 4);
    Replay replay = party_finish(net);
    assert_int_equal(mail_page(&replay.mail, replay.mail.page_count)[0].state, WRITER_GONE);
    replay_free(&replay);
    net_destroy(net);
}

TEST(the_item_button_leaves_no_trace_under_other_rules) {
    Net *net = corridor_net(10, settings_for(1));
    Client *ada = join_runner(net, "Ada", (Faults){0});
    ada->script.packed.data[5] |= INPUT_ITEM;
    Replay replay = party_finish(net);
    assert_false(tape_at(&replay.racers[0].inputs, 6).item);
    replay_free(&replay);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_inputs_give_the_same_results_on_poor_links),
        cmocka_unit_test(a_racer_with_blackouts_stalls_nobody_and_loses_no_item),
        cmocka_unit_test(a_restart_and_a_long_outage_end_in_the_same_world_as_the_servers),
        cmocka_unit_test(a_latecomer_watches_the_true_world_with_its_items),
        cmocka_unit_test(a_quitters_replay_verifies_and_bots_hurry_home),
        cmocka_unit_test(the_item_button_leaves_no_trace_under_other_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
