/* Dropouts, changed ports and restarts: the seat and the World belong to the key. */
#include "tests/network/scenario.h"

static const Faults SLOW = {.round_trip_ms = 120};

/* Two runners, three seconds into a race of eighteen. */
static Net *race_under_way(void) {
    Net *net = corridor_net(60, settings_for(2));
    join_runner(net, "Ada", SLOW);
    join_runner(net, "Bo", SLOW);
    RUN_UNTIL(net, client_tick(&net->clients[0]) >= 180, 20);
    return net;
}

TEST(a_changed_port_costs_nothing) {
    Net *net = race_under_way();
    Client *ada = &net->clients[0];
    client_change_port(ada);
    RUN_UNTIL(net, session_state(ada->session) == SESSION_REJOINING, 2);
    assert_true(client_tick(ada) > 260); /* It kept stepping. */
    RUN_UNTIL(net, session_state(ada->session) == SESSION_JOINED, 1);
    RUN_UNTIL(net, session_results(ada->session), 30);
    assert_fair_result(ada);
    assert_int_equal(hub_status(net->hub).players, 2);
    net_destroy(net);
}

TEST(a_restarted_client_gets_its_seat_name_and_world_back) {
    Net *net = race_under_way();
    Client *ada = &net->clients[0];
    client_kill(ada);
    net_run(net, SECOND);
    client_restart(ada);
    RUN_UNTIL(net, client_tick(ada) > 0, 3);
    assert_true(client_tick(ada) > 150);
    RUN_UNTIL(net, session_results(ada->session), 30);
    assert_fair_result(ada);
    assert_string_equal(session_self(ada->session)->entrant.name, "Ada");
    net_destroy(net);
}

TEST(an_outage_past_the_grace_window_ends_in_a_correction_and_the_race_goes_on) {
    for (uint64_t seconds = 7; seconds <= 14;
         seconds += 7) { /* In the longer, the server drops the link too. */
        Net *net = race_under_way();
        Client *ada = &net->clients[0], *bo = &net->clients[1];
        ada->dark_until_us = net->now_us + seconds * SECOND;
        RUN_UNTIL(net, session_results(ada->session) && session_results(bo->session), 60);
        const Result *result = session_own_result(ada->session);
        assert_true(ada->news & NEWS_CORRECTION);
        assert_in_range(result->corrections, 1, 3);
        assert_int_equal(result->outcome.finish_tick, client_tick(ada));
        assert_int_equal(result->outcome.place, 2);
        assert_fair_result(bo);
        net_destroy(net);
    }
}

static bool lose_first_corrections(Client *client, Bytes packet) {
    int *to_lose = client->notes;
    return message_kind(packet) != MESSAGE_CORRECTION || (*to_lose)-- <= 0;
}

TEST(a_lost_correction_is_sent_again) {
    Net *net = race_under_way();
    Client *ada = &net->clients[0];
    int to_lose = 5;
    ada->notes = &to_lose;
    ada->on_receive = lose_first_corrections;
    ada->dark_until_us = net->now_us + 6 * SECOND;
    RUN_UNTIL(net, session_results(ada->session), 60);
    assert_true(to_lose < 0);
    assert_int_equal(session_own_result(ada->session)->corrections, 1);
    net_destroy(net);
}

TEST(results_wait_for_a_winner_whose_inputs_are_late) {
    Net *net = corridor_net(20, settings_for(2));
    Client *winner = join_runner(net, "Winner", SLOW), *second = join_runner(net, "Second", SLOW);
    memset(second->script.packed.data, INPUT_NEUTRAL, 10);
    RUN_UNTIL(net, client_tick(winner) >= 300, 20);
    winner->dark_until_us = net->now_us + 3500 * MS;
    RUN_UNTIL(net, session_results(winner->session), 20);
    assert_fair_result(winner);
    assert_int_equal(session_own_result(winner->session)->outcome.place, 1);
    net_destroy(net);
}

static Client *join_with_key_of(Net *net, const Client *owner) {
    Client *twin = join_runner(net, "Twin", SLOW);
    twin->options.identity = owner->options.identity;
    client_restart(twin);
    return twin;
}

TEST(a_replaced_client_is_told_and_stays_out) {
    for (int hears = 0; hears < 2; hears++) {
        Net *net = race_under_way();
        Client *ada = &net->clients[0];
        if (!hears) client_change_port(ada);
        Client *twin = join_with_key_of(net, ada);
        RUN_UNTIL(net, session_results(twin->session), 30);
        assert_int_equal(session_state(ada->session), SESSION_REFUSED);
        assert_int_equal(session_reason(ada->session), REASON_REPLACED);
        assert_fair_result(twin);
        net_destroy(net);
    }
}

TEST(a_name_takes_nobodys_seat) {
    Net *net = race_under_way();
    client_kill(&net->clients[0]);
    net_run(net, 12 * SECOND);
    Client *impostor = join_runner(net, "ADA", SLOW);
    RUN_UNTIL(net, session_results(impostor->session), 60);
    assert_null(session_world(impostor->session));
    assert_null(session_own_result(impostor->session));
    assert_string_equal(session_self(impostor->session)->entrant.name, "ADA (2)");
    net_destroy(net);
}

static bool forge_signature(Client *client, Bytes packet) {
    Join join = {0};
    if (message_kind(packet) != MESSAGE_JOIN || !message_decode(packet, PROTOCOL_VERSION, &join)) return true;
    join.entrant.key = client->net->clients[0].options.identity.key;
    client_inject(client, MESSAGE_JOIN, &join);
    return false;
}

TEST(a_public_key_alone_takes_nobodys_seat) {
    Net *net = race_under_way();
    Client *impostor = join_runner(net, "Ada", SLOW);
    impostor->on_send = forge_signature;
    RUN_UNTIL(net, session_results(net->clients[0].session), 30);
    assert_int_equal(session_reason(impostor->session), REASON_INVALID);
    assert_fair_result(&net->clients[0]);
    net_destroy(net);
}

TEST(a_frozen_client_is_dropped_in_ten_seconds_and_slows_nobody) {
    Net *net = race_under_way();
    net->clients[0].frozen = true;
    net_run(net, 9500 * MS);
    assert_int_equal(hub_status(net->hub).players, 2);
    assert_in_range(net->clients[0].inbound.count, 0, 25 * 10); /* Snapshots, and nothing that piles up. */
    net_run(net, 2 * SECOND);
    assert_int_equal(hub_status(net->hub).players, 1);
    RUN_UNTIL(net, session_results(net->clients[1].session), 60);
    assert_fair_result(&net->clients[1]);
    net_destroy(net);
}

TEST(a_server_that_never_answers_is_reported_within_ten_seconds) {
    Net *net = corridor_net(20, settings_for(1));
    Client *client =
        net_join(net, (SessionOptions){.address = "example.net:7460"}, (Faults){.loss_percent = 100});
    RUN_UNTIL(net, session_is_over(client->session), 9);
    assert_int_equal(session_state(client->session), SESSION_NO_ANSWER);
    assert_contains(session_problem(client->session), "example.net:7460");
    assert_contains(session_problem(client->session), "UDP");
    assert_contains(session_problem(client->session), "firewall");
    net_destroy(net);
}

TEST(a_race_that_everyone_has_dropped_out_of_is_cleared_away) {
    Net *net = race_under_way();
    client_kill(&net->clients[0]);
    net->clients[1].faults.loss_percent = 100;
    RUN_UNTIL(net, hub_is_idle(net->hub), 75);
    assert_int_equal(session_state(net->clients[1].session), SESSION_LOST);
    net_destroy(net);
}

TEST(a_client_that_was_frozen_calls_again_before_it_gives_up) {
    Net *net = corridor_net(20, settings_for(2));
    Client *phone = join_runner(net, "Phone", (Faults){0});
    RUN_UNTIL(net, session_self(phone->session), 2);
    phone->frozen = true;
    client_change_port(phone);
    net_run(net, 60 * SECOND);
    phone->frozen = false;
    RUN_UNTIL(net, hub_status(net->hub).players == 1, 2);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_that_was_frozen_calls_again_before_it_gives_up),
        cmocka_unit_test(a_changed_port_costs_nothing),
        cmocka_unit_test(a_restarted_client_gets_its_seat_name_and_world_back),
        cmocka_unit_test(an_outage_past_the_grace_window_ends_in_a_correction_and_the_race_goes_on),
        cmocka_unit_test(a_lost_correction_is_sent_again),
        cmocka_unit_test(results_wait_for_a_winner_whose_inputs_are_late),
        cmocka_unit_test(a_replaced_client_is_told_and_stays_out),
        cmocka_unit_test(a_name_takes_nobodys_seat),
        cmocka_unit_test(a_public_key_alone_takes_nobodys_seat),
        cmocka_unit_test(a_frozen_client_is_dropped_in_ten_seconds_and_slows_nobody),
        cmocka_unit_test(a_server_that_never_answers_is_reported_within_ten_seconds),
        cmocka_unit_test(a_race_that_everyone_has_dropped_out_of_is_cleared_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
