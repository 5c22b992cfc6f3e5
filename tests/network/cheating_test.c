/* A changed client gains nothing by what it sends, and an honest one beside it loses nothing. */
#include "tests/network/scenario.h"

enum { COLUMNS = 30 };

typedef struct {
    Net *net;
    Client *honest, *cheat;
    uint32_t world_tick; /* Of the cheat, by the server's snapshots. */
    int32_t clock;
} Duel;

static bool drop_own_inputs(Client *client, Bytes packet) {
    (void)client;
    return message_kind(packet) != MESSAGE_INPUTS;
}

static bool note_snapshot(Client *client, Bytes packet) {
    Duel *duel = client->notes;
    Snapshot snapshot = {0};
    const Lineup *lineup = session_lineup(client->session);
    if (!lineup || message_kind(packet) != MESSAGE_SNAPSHOT) return true;
    assert_true(message_decode(packet, PROTOCOL_VERSION,
                               &snapshot)); /* A World ahead of the clock cannot be encoded. */
    if (snapshot.phase != PHASE_RACING) return true;
    duel->clock = snapshot.clock;
    duel->world_tick = snapshot.racers[strcmp(lineup->racers[0].name, "Cheat") != 0].tick;
    return true;
}

/* Races, with `forge` sending the cheat's inputs. Returns the cheat's result. */
static Result race_against(void (*forge)(Client *cheat)) {
    Duel duel = {.net = corridor_net(COLUMNS, settings_for(2))};
    duel.honest = join_runner(duel.net, "Honest", (Faults){.round_trip_ms = 100});
    duel.cheat = join_runner(duel.net, "Cheat", (Faults){0});
    duel.cheat->notes = &duel;
    duel.cheat->on_send = drop_own_inputs;
    duel.cheat->on_receive = note_snapshot;
    RUN_UNTIL(duel.net, client_tick(duel.cheat) > 0, 10);
    uint64_t go_us = duel.net->now_us;
    duel.cheat->on_frame = forge;
    RUN_UNTIL(duel.net, session_results(duel.honest->session) && session_results(duel.cheat->session), 60);

    assert_fair_result(duel.honest);
    const Outcome *honest = &session_own_result(duel.honest->session)->outcome;
    assert_int_equal(honest->place, 1);
    assert_true(duel.net->now_us - go_us <=
                (honest->finish_tick + FINISH_WINDOW_MIN + 360ULL) * SECOND / TICKS_PER_SECOND);
    Result result = *session_own_result(duel.cheat->session);
    assert_true(result.outcome.finish_tick == 0 || result.outcome.finish_tick >= honest->finish_tick);

    Replay replay;
    Error error;
    assert_true(replay_decode(&replay, buffer_bytes(&duel.net->last_replay), &error) &&
                replay_verify(&replay, &error));
    replay_free(&replay);
    net_destroy(duel.net);
    return result;
}

/* Holds right from `first` to `last`, with the hash that this truly gives. */
static InputBatch batch_of(const Client *cheat, uint32_t first, uint32_t last) {
    const Lineup *lineup = session_lineup(cheat->session);
    World world = world_start(lineup->stage->level, RULES_RACE);
    while (world.tick < last && !world_is_over(&world))
        world_step(&world, lineup->stage->level, (Input){.accel = ACCEL_MAX});
    InputBatch batch = {.race_number = lineup->race_number, .hash = world_hash(&world) & INPUT_HASH_MASK};
    input_span_fill(&batch.inputs, &cheat->script.packed, first, first > world.tick ? last : world.tick);
    return batch;
}

static void send_at_double_speed(Client *cheat) {
    const Duel *duel = cheat->notes;
    InputBatch batch = batch_of(cheat, duel->world_tick + 1, 2 * (uint32_t)duel->clock + 2);
    assert_true(duel->world_tick <= (uint32_t)duel->clock);
    client_inject(cheat, MESSAGE_INPUTS, &batch);
}

TEST(double_speed_only_ties_with_the_same_inputs_sent_in_time) {
    assert_int_equal(race_against(send_at_double_speed).outcome.place, 1);
}

static void send_the_future(Client *cheat) {
    const Duel *duel = cheat->notes;
    InputBatch batch = batch_of(cheat, (uint32_t)duel->clock + 200, (uint32_t)duel->clock + 260);
    client_inject(cheat, MESSAGE_INPUTS, &batch);
}

TEST(inputs_for_future_ticks_are_not_applied) {
    assert_int_equal(race_against(send_the_future).outcome.furthest, 0);
}

/* Stands still for a second, and then claims to have run from the start. */
static void rewrite_the_past(Client *cheat) {
    const Duel *duel = cheat->notes;
    InputBatch batch = batch_of(cheat, 1, 60);
    if (duel->world_tick < 60) memset(batch.inputs.packed, INPUT_NEUTRAL, batch.inputs.count);
    for (batch.epoch = 0; batch.epoch < 3; batch.epoch++) client_inject(cheat, MESSAGE_INPUTS, &batch);
}

TEST(inputs_for_past_ticks_change_nothing) {
    assert_int_equal(race_against(rewrite_the_past).outcome.furthest, 0);
}

/* No writer takes an accel of 31, so it is made of the bits of 15 and 16. */
static void send_too_much_accel(Client *cheat) {
    InputBatch batch = batch_of(cheat, 1, 600);
    Buffer packets[2] = {0};
    for (int i = 0; i < 2; i++) {
        memset(batch.inputs.packed, 15 + i, batch.inputs.count);
        message_encode(&packets[i], PROTOCOL_VERSION, MESSAGE_INPUTS, &batch);
    }
    for (size_t at = 0; at < packets[0].size; at++) packets[0].data[at] |= packets[1].data[at];
    client_inject_bytes(cheat, buffer_bytes(&packets[0]));
    for (int i = 0; i < 2; i++) buffer_free(&packets[i]);
}

TEST(inputs_out_of_range_are_refused) {
    assert_int_equal(race_against(send_too_much_accel).outcome.furthest, 0);
}

static void send_a_false_hash(Client *cheat) {
    const Duel *duel = cheat->notes;
    InputBatch batch = batch_of(cheat, duel->world_tick + 1, (uint32_t)duel->clock + 1);
    batch.epoch = (uint8_t)session_network(cheat->session).corrections;
    batch.hash ^= 1;
    client_inject(cheat, MESSAGE_INPUTS, &batch);
}

TEST(a_false_hash_only_earns_corrections) {
    assert_true(race_against(send_a_false_hash).corrections > 10);
}

TEST(sending_nothing_holds_nobody_up) {
    Result result = race_against(NULL);
    assert_int_equal(result.outcome.finish_tick, 0);
    assert_true(result.corrections > 0);
}

TEST(a_flood_of_messages_ends_the_connection) {
    Net *net = corridor_net(COLUMNS, settings_for(2));
    Client *honest = join_runner(net, "Honest", (Faults){0}),
           *flooder = join_runner(net, "Flooder", (Faults){0});
    RUN_UNTIL(net, client_tick(flooder) > 0, 10);
    for (int i = 0; i < 2500; i++) client_inject(flooder, MESSAGE_PULSE, &(Pulse){.watched_seat = NO_SEAT});
    RUN_UNTIL(net, session_results(honest->session), 60);
    assert_int_equal(session_reason(flooder->session), REASON_FLOOD);
    assert_fair_result(honest);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(double_speed_only_ties_with_the_same_inputs_sent_in_time),
        cmocka_unit_test(inputs_for_future_ticks_are_not_applied),
        cmocka_unit_test(inputs_for_past_ticks_change_nothing),
        cmocka_unit_test(inputs_out_of_range_are_refused),
        cmocka_unit_test(a_false_hash_only_earns_corrections),
        cmocka_unit_test(sending_nothing_holds_nobody_up),
        cmocka_unit_test(a_flood_of_messages_ends_the_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
