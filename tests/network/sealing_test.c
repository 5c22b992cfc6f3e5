/* What someone between a player and the server can learn, and can change: nothing. */
#include <string.h>

#include "protocol/seal/sealer.h"
#include "shared/base/text.h"
#include "tests/network/scenario.h"

static Session *knock(Net *net, SessionOptions options, void (*on_wire)(Client *, bool, Buffer *)) {
    Client *client = net_join(net, options, (Faults){0});
    client->on_wire = on_wire;
    RUN_UNTIL(net, session_is_over(client->session) || session_self(client->session), 5);
    return client->session;
}

static void flip_some_bits(Client *client, bool up, Buffer *packet) {
    (void)up;
    Rng *rng = &client->net->rng;
    if (rng_percent(rng, 20)) packet->data[rng_below(rng, (uint32_t)packet->size)] ^= 1 << rng_below(rng, 8);
}

static void send_an_old_packet_at_times(Client *client, bool up, Buffer *packet) {
    Buffer *old = &((Buffer *)client->notes)[up];
    Buffer *from = old->size && rng_percent(&client->net->rng, 30) ? old : packet,
           *to = from == old ? packet : old;
    buffer_truncate(to, 0);
    buffer_append(to, from->data, from->size);
}

TEST(altered_repeated_and_reordered_packets_change_no_result) {
    Buffer old[2] = {0};
    Net *net = corridor_net(60, settings_for(2));
    Client *altered = join_runner(net, "Altered", (Faults){.jitter_ms = 150, .duplicate_percent = 30});
    Client *replayed = join_runner(net, "Replayed", (Faults){.jitter_ms = 150});
    RUN_UNTIL(net, session_self(altered->session) && session_self(replayed->session), 5);
    altered->on_wire = flip_some_bits;
    replayed->on_wire = send_an_old_packet_at_times;
    replayed->notes = old;
    RUN_UNTIL(net, session_results(altered->session) && session_results(replayed->session), 60);
    assert_fair_result(altered);
    assert_fair_result(replayed);
    assert_int_equal(hub_counters(net->hub).bad_messages, 0);
    net_destroy(net);
    buffer_free(&old[0]);
    buffer_free(&old[1]);
}

static void spoil_the_first_line(Client *client, bool up, Buffer *packet) {
    if (!up || packet->size < 40) return;
    packet->data[packet->size - 1] ^= 1;
    client->on_wire = NULL;
}

TEST(a_spoilt_request_is_sent_again_in_order) {
    Net *net = corridor_net(20, settings_for(2));
    Client *talker = join_runner(net, "Talker", (Faults){0});
    RUN_UNTIL(net, session_self(talker->session), 2);
    talker->on_wire = spoil_the_first_line;
    session_request(talker->session, &(Request){.kind = REQUEST_SAY, .text = "the first, and a long one"});
    session_request(talker->session, &(Request){.kind = REQUEST_SAY, .text = "second"});
    RUN_UNTIL(net, client_has_read(talker, "second"), 5);
    assert_null(talker->on_wire);
    assert_contains(session_chat(talker->session, 1)->text, "the first");
    net_destroy(net);
}

TEST(a_pinned_key_admits_its_own_server_alone) {
    Net *net = corridor_net(20, settings_for(2));
    Digest right = sealer_fingerprint(&net->identity), wrong = {{1}};
    Session *warned = knock(net, (SessionOptions){.server_key = &wrong}, NULL);
    assert_int_equal(session_state(warned), SESSION_DISTRUSTED);
    assert_contains(session_problem(warned), "key has changed");
    assert_true(digest_equal(*session_server_key(warned), right));
    assert_int_equal(hub_counters(net->hub).joins, 0);

    Session *welcome = knock(net, (SessionOptions){.server_key = &right}, NULL);
    assert_int_equal(session_state(welcome), SESSION_JOINED);
    assert_int_equal(session_protocol(welcome), PROTOCOL_2);
    net_destroy(net);
}

static void strip_the_offer(Client *client, bool up, Buffer *packet) {
    (void)client;
    if (up && message_kind(buffer_bytes(packet)) == MESSAGE_HELLO) buffer_truncate(packet, 9);
}

static void pose_as_release_1(Client *client, bool up, Buffer *packet) {
    strip_the_offer(client, up, packet);
    if (!up && message_kind(buffer_bytes(packet)) == MESSAGE_CHALLENGE) packet->data[packet->size - 1] = 0;
}

TEST(nobody_can_talk_a_client_down_to_the_clear) {
    Net *net = corridor_net(20, settings_for(2));
    Digest key = sealer_fingerprint(&net->identity);
    assert_contains(session_problem(knock(net, (SessionOptions){0}, strip_the_offer)),
                    "removes the encryption");
    assert_contains(session_problem(knock(net, (SessionOptions){.server_key = &key}, pose_as_release_1)),
                    "no longer encrypts");
    /* With no pin it signs, but for a nonce that the real server did not send. */
    assert_int_equal(session_reason(knock(net, (SessionOptions){0}, pose_as_release_1)), REASON_INVALID);
    assert_int_equal(hub_counters(net->hub).joins, 0);
    net_destroy(net);
}

static bool keep_join(Client *client, Bytes packet) {
    return message_kind(packet) != MESSAGE_JOIN || !message_decode(packet, PROTOCOL_2, client->notes);
}

static bool send_kept_join(Client *client, Bytes packet) {
    if (message_kind(packet) != MESSAGE_JOIN) return true;
    client_inject(client, MESSAGE_JOIN, client->notes);
    return false;
}

static bool keep_challenge(Client *client, Bytes packet) {
    if (message_kind(packet) == MESSAGE_CHALLENGE)
        assert_true(message_decode(packet, PROTOCOL_2, client->notes));
    return false;
}

static bool ignore(Client *client, Bytes packet) {
    (void)client, (void)packet;
    return false;
}

TEST(a_hostile_server_cannot_relay_a_join) {
    Challenge challenge = {0};
    Join join = {0};
    Net *real = corridor_net(20, settings_for(2)), *hostile = corridor_net(20, settings_for(2));
    Client *go_between = net_join(real, (SessionOptions){0}, (Faults){0});
    go_between->on_receive = keep_challenge;
    go_between->notes = &challenge;
    RUN_UNTIL(real, challenge.version, 1);

    Client *victim = net_join(hostile, (SessionOptions){.name = "Victim"}, (Faults){0});
    victim->on_receive = ignore;
    victim->on_send = keep_join;
    victim->notes = &join;
    net_run(hostile, 200 * MS);
    client_hand(victim, MESSAGE_CHALLENGE, &challenge);
    RUN_UNTIL(hostile, *join.entrant.name, 1);

    go_between->on_receive = NULL;
    go_between->on_send = send_kept_join;
    go_between->notes = &join;
    RUN_UNTIL(real, session_is_over(go_between->session), 2);
    assert_int_equal(session_reason(go_between->session), REASON_INVALID);
    net_destroy(real);
    net_destroy(hostile);
}

TEST(a_released_client_joins_in_the_clear_unless_encryption_is_required) {
    HubSettings settings = settings_for(2);
    Net *net = corridor_net(20, settings);
    Session *old = knock(net, (SessionOptions){.newest_protocol = PROTOCOL_1}, NULL);
    assert_int_equal(session_state(old), SESSION_JOINED);
    assert_null(session_server_key(old));
    settings.require_encryption = true;
    hub_configure(net->hub, &settings);
    assert_contains(session_problem(knock(net, (SessionOptions){.newest_protocol = PROTOCOL_1}, NULL)),
                    "needs encryption");
    assert_int_equal(session_state(knock(net, (SessionOptions){0}, NULL)), SESSION_JOINED);
    net_destroy(net);
}

static int handshakes_allowed(Net *net, uint32_t ip) {
    int count = 0;
    while (hub_allows_handshake(net->hub, ip_of_v4(ip))) count++;
    return count;
}

TEST(handshakes_are_rationed_by_tick_and_by_address) {
    Net *net = corridor_net(20, settings_for(2));
    int total = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        net_run(net, SECOND / TICKS_PER_SECOND);
        int count = handshakes_allowed(net, 1);
        assert_true(count <= 10);
        total += count;
    }
    assert_in_range(total, 64, 64 + 20);
    assert_true(handshakes_allowed(net, 2) > 0);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(altered_repeated_and_reordered_packets_change_no_result),
        cmocka_unit_test(a_spoilt_request_is_sent_again_in_order),
        cmocka_unit_test(a_pinned_key_admits_its_own_server_alone),
        cmocka_unit_test(nobody_can_talk_a_client_down_to_the_clear),
        cmocka_unit_test(a_hostile_server_cannot_relay_a_join),
        cmocka_unit_test(a_released_client_joins_in_the_clear_unless_encryption_is_required),
        cmocka_unit_test(handshakes_are_rationed_by_tick_and_by_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
