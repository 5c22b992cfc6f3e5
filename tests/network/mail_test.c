/* Party rules over the network: sealed mail makes the link no part of the result, within stated limits. */
#include "tests/network/scenario.h"

enum { RACERS = 4 };
static const Faults PERFECT = {0}, POOR = {.round_trip_ms = 400, .jitter_ms = 50, .loss_percent = 5};

static HubSettings party_for(int players, Mode mode) {
    HubSettings settings = settings_for(players);
    settings.room.rules = RULES_PARTY;
    settings.room.level.mode = mode;
    return settings;
}

/* They take their seats in order. */
static Net *party(Mode mode, uint64_t seed, int racers, int bots) {
    HubSettings settings = party_for(racers, mode);
    settings.room.bots = bots;
    Net *net = net_create(settings, NULL, seed);
    for (int i = 0; i < racers; i++) {
        Client *client = net_join(net, (SessionOptions){.name = "Racer"}, PERFECT);
        client->skill = (Skill)(i % SKILL_COUNT);
        RUN_UNTIL(net, session_self(client->session), 2);
    }
    return net;
}

static bool all_have_results(const Net *net) {
    for (int i = 0; i < net->client_count; i++)
        if (!session_results(net->clients[i].session)) return false;
    return true;
}

/* The caller frees it. */
static Replay verified_replay(Net *net) {
    Replay replay;
    Error error;
    RUN_UNTIL(net, all_have_results(net), 200);
    if (!replay_decode(&replay, buffer_bytes(&net->last_replay), &error) || !replay_verify(&replay, &error))
        fail_msg("%s", error.text);
    return replay;
}

static int letters_with(const Mail *mail, Item item) {
    int count = 0;
    for (uint32_t page = 1; page <= mail->page_count; page++)
        for (int seat = 0; seat < mail->seat_count; seat++) count += mail_page(mail, page)[seat].item == item;
    return count;
}

static void assert_as_predicted(const Client *client) {
    const Result *result = session_own_result(client->session);
    Outcome predicted = outcome_of(session_world(client->session));
    predicted.place = result->outcome.place;
    assert_true(outcome_equal(&result->outcome, &predicted));
    assert_int_equal(result->corrections, 0);
}

TEST(the_same_inputs_give_the_same_results_on_poor_links) {
    int bolts = 0;
    for (uint64_t seed = 1; seed <= 24; seed++) {
        Net *near = party(seed % MODE_COUNT, seed, RACERS, 0),
            *far = party(seed % MODE_COUNT, seed, RACERS, 0);
        Replay first = verified_replay(near);
        for (int i = 0; i < RACERS; i++) {
            far->clients[i].script = tape_copy(&near->clients[i].played);
            far->clients[i].faults = POOR;
        }
        Replay second = verified_replay(far);
        for (int i = 0; i < RACERS; i++) {
            assert_as_predicted(&far->clients[i]);
            assert_true(outcome_equal(&session_own_result(near->clients[i].session)->outcome,
                                      &session_own_result(far->clients[i].session)->outcome));
        }
        bolts += letters_with(&second.mail, ITEM_BOLT);
        replay_free(&first);
        replay_free(&second);
        net_destroy(near);
        net_destroy(far);
    }
    assert_true(bolts > 24);
}

static void check_never_held(Client *client) {
    Scene scene;
    double *last_clock = client->notes;
    if (!session_is_racing(client->session) || !session_scene(client->session, &scene) || scene.clock <= 0)
        return;
    assert_true(scene.clock > *last_clock + 0.9 || *last_clock == 0);
    *last_clock = scene.clock;
}

TEST(a_racer_with_blackouts_stalls_nobody_and_loses_no_item) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Net *net = party(seed % MODE_COUNT, seed, 2, 2);
        Client *late = &net->clients[0], *other = &net->clients[1];
        double last_clock = 0;
        other->notes = &last_clock;
        other->on_frame = check_never_held;
        RUN_UNTIL(net, client_tick(late) > 0, 10);
        late->faults = (Faults){.round_trip_ms = 400,
                                .jitter_ms = 100,
                                .loss_percent = 25,
                                .blackout_ms = 2000,
                                .blackout_every_ms = 13000,
                                .first_blackout_ms = 5000 + 500 * (uint32_t)seed};
        Replay replay = verified_replay(net);
        assert_as_predicted(other);
        assert_as_predicted(late);
        int late_letters = 0, late_items = 0;
        for (uint32_t page = 1; page <= replay.mail.page_count; page++) {
            const Letter *letter = &mail_page(&replay.mail, page)[0];
            late_letters += letter->lag > 0;
            late_items += letter->lag > 0 && letter->item;
        }
        assert_true(late_letters > 10 && late_items > 0);
        replay_free(&replay);
        net_destroy(net);
    }
}

TEST(a_restart_and_a_long_outage_end_in_the_same_world_as_the_servers) {
    for (int restarts = 0; restarts < 2; restarts++) {
        Net *net = party(MODE_RUN, 1, 2, 12);
        Client *ada = &net->clients[0];
        RUN_UNTIL(net, client_tick(ada) > 600, 20);
        ada->faults = POOR;
        if (restarts)
            client_restart(ada);
        else
            ada->dark_until_us = net->now_us + 12 * SECOND;
        Replay replay = verified_replay(net);
        const Result *result = session_own_result(ada->session);
        assert_int_equal(result->outcome.finish_tick, client_tick(ada));
        assert_in_range(result->corrections, !restarts, restarts ? 0 : 3);
        replay_free(&replay);
        net_destroy(net);
    }
}

TEST(a_latecomer_watches_the_true_world_with_its_items) {
    Net *net = party(MODE_CLIMB, 1, 1, 3);
    Client *ada = &net->clients[0];
    RUN_UNTIL(net, client_tick(ada) > 600, 20);
    Client *watcher = net_join(net, (SessionOptions){.name = "Watcher"}, POOR);
    watcher->stays_unready = true;
    Scene scene;
    unsigned rival_auras = 0;
    while (!session_scene(watcher->session, &scene) || scene.world->status != STATUS_FINISHED) {
        assert_null(session_results(watcher->session));
        net_run(net, 20 * MS);
        for (int i = 1; session_scene(watcher->session, &scene) && i < scene.racer_count; i++)
            rival_auras |= scene.racers[i].aura;
    }
    assert_int_equal(world_hash(scene.world), world_hash(session_world(ada->session)));
    assert_true(scene.mail && scene.world->party.used && rival_auras);
    net_destroy(net);
}

TEST(a_quitters_replay_verifies_and_bots_hurry_home) {
    Net *net = party(MODE_RUN, 1, 1, 3);
    RUN_UNTIL(net, client_tick(&net->clients[0]) > 300, 20);
    session_quit_race(net->clients[0].session);
    RUN_UNTIL(net, all_have_results(net), 4);
    Replay replay = verified_replay(net);
    assert_int_equal(mail_page(&replay.mail, replay.mail.page_count)[0].state, WRITER_GONE);
    replay_free(&replay);
    net_destroy(net);
}

TEST(the_item_button_leaves_no_trace_under_other_rules) {
    Net *net = corridor_net(10, settings_for(1));
    Client *ada = join_runner(net, "Ada", PERFECT);
    ada->script.packed.data[5] |= INPUT_ITEM;
    Replay replay = verified_replay(net);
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
