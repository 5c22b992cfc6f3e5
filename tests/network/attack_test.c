/* Time attack: each player's best run counts, however it came. */
#include "tests/network/scenario.h"

enum { COLUMNS = 10 };

static Net *attack_net(void) {
    HubSettings settings = settings_for(1);
    settings.room.programme.attack_minutes = 1;
    return corridor_net(COLUMNS, settings);
}

static void start(Client *host) {
    client_ask(host, (Request){.kind = REQUEST_START});
    RUN_UNTIL(host->net, session_phase(host->session) == PHASE_RACING, 5);
}

/* Waits, then holds right. Returns the time that this gives. */
static uint32_t send_run(Client *client, uint32_t waiting_ticks) {
    Tape run = {0};
    tape_append(&run, (Input){0}, waiting_ticks);
    tape_append(&run, (Input){.accel = ACCEL_MAX}, 20 * COLUMNS);
    for (uint32_t sent = 0; sent < tape_ticks(&run); sent += RUN_PIECE_TICKS) {
        Request request = {
            .kind = REQUEST_RUN,
            .piece = {.first_tick = sent + 1, .count = min_u32(tape_ticks(&run) - sent, RUN_PIECE_TICKS)}};
        memcpy(request.piece.packed, run.packed.data + sent, request.piece.count);
        client_ask(client, request);
    }
    uint32_t tick = client_offline(client, &run).finish_tick;
    tape_free(&run);
    return tick;
}

static int racers_in_sound_replay(const Net *net) {
    Replay replay;
    Error error;
    assert_true(replay_decode(&replay, buffer_bytes(&net->last_replay), &error) &&
                replay_verify(&replay, &error));
    int count = replay.racer_count;
    replay_free(&replay);
    return count;
}

TEST(the_best_run_counts_beside_an_old_games_only_one) {
    Net *net = attack_net();
    Client *player = join_waiter(net, "Player", (Faults){.round_trip_ms = 200}),
           *old = join_old_waiter(net, "Old");
    start(player);
    session_quit_race(player->session);
    send_run(player, 0); /* More ticks than have passed. */
    assert_int_equal(session_self(player->session)->best_tick, 0);
    net_run(net, 40 * SECOND);
    send_run(player, 900);
    uint32_t best = send_run(player, 30);
    send_run(player, 60);
    assert_int_equal(session_self(player->session)->best_tick, best);
    assert_true(client_has_read(old, "goes on for up to 57 s"));
    assert_true(client_has_read(old, "one run counts") && !session_results(old->session));

    RUN_UNTIL(net, session_results(old->session) && session_results(player->session), 30);
    assert_fair_result(old);
    const Result *result = session_own_result(player->session);
    assert_true(result->outcome.finish_tick == best && result->outcome.place == 2 && !result->quit);
    assert_int_equal(racers_in_sound_replay(net), 2);
    net_destroy(net);
}

TEST(it_ends_once_everyone_is_done_and_a_slow_best_is_in_the_results_alone) {
    Net *net = attack_net();
    Client *quick = join_waiter(net, "Quick", (Faults){0}), *slow = join_waiter(net, "Slow", (Faults){0});
    start(quick);
    session_quit_race(slow->session);
    net_run(net, 40 * SECOND);
    uint32_t time = send_run(slow, FINISH_WINDOW_MIN + 100);
    client_ask(slow, (Request){.kind = REQUEST_RUN});
    assert_null(session_results(slow->session));
    client_ask(quick, (Request){.kind = REQUEST_RUN});
    assert_int_equal(session_own_result(slow->session)->outcome.finish_tick, time);
    assert_fair_result(quick);
    assert_int_equal(racers_in_sound_replay(net), 1);
    net_destroy(net);
}

TEST(a_player_who_has_restarted_keeps_the_seat_through_a_crash) {
    HubSettings settings = settings_for(1);
    settings.room_size = 1;
    settings.room.programme.attack_minutes = 1;
    Net *net = corridor_net(COLUMNS, settings);
    Client *player = join_waiter(net, "Player", (Faults){0});
    start(player);
    net_run(net, SECOND);
    session_quit_race(player->session);
    net_run(net, SECOND);
    client_kill(player);
    RUN_UNTIL(net, hub_status(net->hub).players == 0, 12);
    assert_string_equal(session_room(join_waiter(net, "Stranger", (Faults){0})->session)->name, "main-2");
    client_restart(player);
    RUN_UNTIL(net, session_self(player->session) && session_phase(player->session) == PHASE_RACING, 3);
    uint32_t best = send_run(player, 0);
    assert_int_equal(session_self(player->session)->best_tick, best);
    net_destroy(net);
}

TEST(nobody_waits_the_whole_time_for_one_who_is_gone) {
    HubSettings settings = settings_for(1);
    settings.room.programme.attack_minutes = ATTACK_MINUTES_MAX;
    Net *net = corridor_net(COLUMNS, settings);
    Client *host = join_waiter(net, "Host", (Faults){0}), *gone = join_waiter(net, "Gone", (Faults){0});
    start(host);
    net_run(net, SECOND);
    client_kill(gone);
    session_quit_race(host->session);
    client_ask(host, (Request){.kind = REQUEST_RUN});
    net_run(net, 35 * SECOND);
    assert_null(session_results(host->session));
    RUN_UNTIL(net, session_results(host->session), 10);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_run_counts_beside_an_old_games_only_one),
        cmocka_unit_test(it_ends_once_everyone_is_done_and_a_slow_best_is_in_the_results_alone),
        cmocka_unit_test(a_player_who_has_restarted_keeps_the_seat_through_a_crash),
        cmocka_unit_test(nobody_waits_the_whole_time_for_one_who_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
