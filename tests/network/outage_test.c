/* Outages at awkward moments: nothing that was asked for or earned is lost, and nobody is left waiting. */
#include "tests/network/scenario.h"

static const Faults SLOW = {.round_trip_ms = 120};
/* Long enough for the server to drop the link, and too short for the client to give up. */
static const uint64_t LONG_OUTAGE_US = 14 * SECOND;

static void await_rejoin(Client *client) {
    RUN_UNTIL(client->net, session_state(client->session) == SESSION_REJOINING, 3);
    RUN_UNTIL(client->net, session_state(client->session) != SESSION_REJOINING, 30);
    assert_int_equal(session_state(client->session), SESSION_JOINED);
    net_run(client->net, SECOND);
}

TEST(giving_up_on_a_dead_link_still_ends_the_race) {
    Net *net = corridor_net(200, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 60, 10);
    client_change_port(ada);
    session_quit_race(ada->session);
    RUN_UNTIL(net, session_results(ada->session), 5);
    assert_true(session_own_result(ada->session)->quit);
    net_destroy(net);
}

TEST(requests_and_answers_cross_a_rejoin_once_and_in_order) {
    Net *net = corridor_net(20, settings_for(1));
    Client *ada = join_waiter(net, "Ada", SLOW), *bo = join_waiter(net, "Bo", SLOW);
    session_request(ada->session, &(Request){.kind = REQUEST_SAY, .text = "arrived"});
    session_request(ada->session, &(Request){.kind = REQUEST_LIST_ROOMS});
    net_run(net, 100 * MS);
    client_change_port(ada);
    session_request(ada->session, &(Request){.kind = REQUEST_SAY, .text = "lost"});
    await_rejoin(ada);
    RUN_UNTIL(net, client_has_read(bo, "lost"), 1);
    assert_non_null(session_room_list(ada->session));
    assert_string_equal(session_chat(bo->session, 0)->text, "lost");
    assert_string_equal(session_chat(bo->session, 1)->text, "arrived");
    assert_null(session_chat(bo->session, 2));

    /* The server forgets her, and with her which requests it has seen. */
    net_run(net, 2 * SECOND);
    client_change_port(ada);
    ada->dark_until_us = net->now_us + LONG_OUTAGE_US;
    await_rejoin(ada);
    assert_null(session_chat(bo->session, 2));
    net_destroy(net);
}

TEST(a_restarted_clients_requests_are_not_taken_for_repeats) {
    Net *net = corridor_net(200, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    for (int run = 0; run < 2; run++) {
        RUN_UNTIL(net, client_tick(ada) > 0, 10);
        session_request(ada->session, &(Request){.kind = REQUEST_SAY, .text = "hello"});
        RUN_UNTIL(net, client_has_read(ada, "hello"), 1);
        client_restart(ada);
    }
    net_destroy(net);
}

TEST(a_racer_who_will_not_be_back_does_not_hold_the_room_until_the_time_limit) {
    Net *net = corridor_net(20, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 60, 10);
    client_kill(ada);
    Client *bo = join_waiter(net, "Bo", SLOW);
    session_set_ready(bo->session, true);
    net_run(net, 30 * SECOND);
    assert_null(session_results(bo->session)); /* Her client would still be trying. */
    RUN_UNTIL(net, client_tick(bo) > 0, 20);
    net_destroy(net);
}

TEST(time_spent_cut_off_is_not_idling) {
    Net *net = corridor_net(60, settings_for(2));
    Client *ada = join_runner(net, "Ada", SLOW);
    join_runner(net, "Bo", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 600, 20);
    ada->dark_until_us = net->now_us + 26 * SECOND;
    RUN_UNTIL(net, session_results(ada->session), 60);
    assert_false(session_own_result(ada->session)->quit);
    assert_true(session_own_result(ada->session)->outcome.finish_tick > 0);
    net_destroy(net);
}

TEST(a_finisher_who_is_cut_off_keeps_a_place_in_a_full_room) {
    HubSettings settings = settings_for(2);
    settings.room_size = 2;
    Net *net = corridor_net(20, settings);
    Client *ada = join_runner(net, "Ada", SLOW), *bo = join_runner(net, "Bo", SLOW);
    memset(bo->script.packed.data, input_pack((Input){.accel = -ACCEL_MAX}), 1500);
    RUN_UNTIL(net, client_tick(bo) > 450, 20);
    assert_false(session_is_racing(ada->session));
    ada->dark_until_us = net->now_us + LONG_OUTAGE_US;
    net_run(net, 12 * SECOND);
    assert_string_not_equal(session_room(join_waiter(net, "Cy", SLOW)->session)->name, DEFAULT_ROOM);
    RUN_UNTIL(net, session_results(ada->session), 30);
    assert_fair_result(ada);
    net_destroy(net);
}

TEST(a_private_room_and_its_results_outlast_an_outage_of_all_its_members) {
    Net *net = corridor_net(20, settings_for(1));
    Client *ada = join_waiter(net, "Ada", SLOW);
    session_request(ada->session, &(Request){.kind = REQUEST_OPEN_PRIVATE});
    net_run(net, SECOND);
    session_set_ready(ada->session, true);
    RUN_UNTIL(net, client_tick(ada) > 0 && !session_is_racing(ada->session), 20);
    net_run(net, 50 * MS); /* Her last inputs are on their way. */
    ada->dark_until_us = net->now_us + LONG_OUTAGE_US;
    await_rejoin(ada);
    assert_true(session_room(ada->session)->is_private);
    assert_fair_result(ada);

    session_leave(ada->session);
    RUN_UNTIL(net, hub_is_idle(net->hub), 30);
    net_destroy(net);
}

TEST(results_are_sent_again_after_a_crash_but_not_after_leaving) {
    Net *net = corridor_net(10, settings_for(2));
    Client *ada = join_runner(net, "Ada", SLOW);
    join_runner(net, "Bo", SLOW);
    RUN_UNTIL(net, session_results(ada->session), 20);
    client_restart(ada);
    RUN_UNTIL(net, session_results(ada->session), 2);
    session_leave(ada->session);
    net_run(net, SECOND);
    client_restart(ada);
    net_run(net, 2 * SECOND);
    assert_true(session_self(ada->session) && !session_results(ada->session));
    net_destroy(net);
}

static bool go_dark_with_the_level(Client *client, Bytes packet) {
    if (!session_lineup(client->session)) return true;
    client->dark_until_us = client->net->now_us + 26 * SECOND;
    client->on_send = NULL;
    return message_kind(packet) != MESSAGE_PULSE;
}

TEST(one_who_missed_the_start_learns_that_the_race_is_over) {
    Net *net = corridor_net(10, settings_for(2));
    Client *ada = join_runner(net, "Ada", SLOW);
    join_runner(net, "Bo", SLOW);
    ada->on_send = go_dark_with_the_level;
    RUN_UNTIL(net, session_results(ada->session), 35);
    assert_null(session_own_result(ada->session));
    net_destroy(net);
}

TEST(a_server_that_stalls_while_loading_leaves_nobody_out) {
    Net *net = corridor_net(10, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, hub_has_running_race(net->hub), 5);
    net->stalled_until_us = net->now_us + 16 * SECOND;
    ada->frozen = true; /* They share a machine, which sleeps. */
    net_run(net, 16 * SECOND);
    ada->frozen = false;
    RUN_UNTIL(net, session_results(ada->session), 12);
    assert_fair_result(ada);
    net_destroy(net);
}

TEST(a_server_that_stalls_in_a_race_changes_no_result) {
    Net *net = corridor_net(60, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 60, 10);
    net->stalled_until_us = net->now_us + 12 * SECOND;
    RUN_UNTIL(net, session_results(ada->session), 40);
    assert_fair_result(ada);
    net_destroy(net);
}

TEST(a_restart_in_the_next_race_does_not_bring_old_results) {
    Net *net = corridor_net(20, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, session_results(ada->session), 20);
    session_set_ready(ada->session, true);
    RUN_UNTIL(net, session_phase(ada->session) == PHASE_RACING, 10);
    client_restart(ada);
    net_run(net, 2 * SECOND);
    assert_true(session_is_racing(ada->session) && !session_results(ada->session));
    net_destroy(net);
}

TEST(an_overtaken_snapshot_does_not_turn_the_room_back) {
    Net *net = corridor_net(20, settings_for(1));
    Client *ada = join_waiter(net, "Ada", SLOW);
    RUN_UNTIL(net, session_race_number(ada->session), 1);
    Snapshot late = {.race_number = session_race_number(ada->session), .phase = PHASE_LOBBY};
    session_set_ready(ada->session, true);
    RUN_UNTIL(net, session_phase(ada->session) == PHASE_LOADING, 3);
    client_hand(ada, MESSAGE_SNAPSHOT, &late);
    assert_int_equal(session_phase(ada->session), PHASE_LOADING);
    net_destroy(net);
}

static void stay_ready(Client *client) {
    if (!session_is_ready(client->session)) session_set_ready(client->session, true);
}

static void cause_mishap(Net *net, Rng *rng) {
    Client *client = &net->clients[rng_below(rng, (uint32_t)net->client_count)];
    uint64_t until_us = net->now_us + (uint64_t)rng_below(rng, 20000) * MS;
    switch (rng_below(rng, 7)) {
    case 0: client_change_port(client); break;
    case 1: client_restart(client); break;
    case 2: client->dark_until_us = until_us; break;
    case 3: net->stalled_until_us = until_us; break;
    case 4: session_quit_race(client->session); break;
    case 5: session_request(client->session, &(Request){.kind = REQUEST_OPEN_PRIVATE}); break;
    default: session_request(client->session, &(Request){.kind = REQUEST_ENTER_ROOM}); break;
    }
}

TEST(after_any_run_of_mishaps_everyone_races_fairly_again) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Rng rng = {seed};
        Net *net = corridor_net(20, settings_for(1));
        for (int i = 0; i < 3; i++)
            join_runner(net, "Runner", (Faults){.round_trip_ms = 200, .jitter_ms = 100, .loss_percent = 10})
                ->on_frame = stay_ready;
        for (int i = 0; i < 8; i++) {
            net_run(net, (uint64_t)rng_below(&rng, 6000) * MS);
            cause_mishap(net, &rng);
        }
        net_run(net, 45 * SECOND);
        for (Client *client = net->clients; client < net->clients + net->client_count; client++) {
            if (session_is_over(client->session)) {
                /* Only silence may end it: for 8 s at first, or for 30 s later on. */
                assert_int_not_equal(session_state(client->session), SESSION_REFUSED);
                continue;
            }
            uint16_t disturbed = session_race_number(client->session);
            RUN_UNTIL(
                net,
                session_own_result(client->session) && session_race_number(client->session) != disturbed &&
                    session_results(client->session)->race_number == session_race_number(client->session),
                60);
            assert_fair_result(client);
        }
        net_destroy(net);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(giving_up_on_a_dead_link_still_ends_the_race),
        cmocka_unit_test(requests_and_answers_cross_a_rejoin_once_and_in_order),
        cmocka_unit_test(a_restarted_clients_requests_are_not_taken_for_repeats),
        cmocka_unit_test(a_racer_who_will_not_be_back_does_not_hold_the_room_until_the_time_limit),
        cmocka_unit_test(time_spent_cut_off_is_not_idling),
        cmocka_unit_test(a_finisher_who_is_cut_off_keeps_a_place_in_a_full_room),
        cmocka_unit_test(a_private_room_and_its_results_outlast_an_outage_of_all_its_members),
        cmocka_unit_test(results_are_sent_again_after_a_crash_but_not_after_leaving),
        cmocka_unit_test(one_who_missed_the_start_learns_that_the_race_is_over),
        cmocka_unit_test(a_server_that_stalls_while_loading_leaves_nobody_out),
        cmocka_unit_test(a_server_that_stalls_in_a_race_changes_no_result),
        cmocka_unit_test(a_restart_in_the_next_race_does_not_bring_old_results),
        cmocka_unit_test(an_overtaken_snapshot_does_not_turn_the_room_back),
        cmocka_unit_test(after_any_run_of_mishaps_everyone_races_fairly_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
