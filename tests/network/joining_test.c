/* Who gets in, under what name, and what the others are told. */
#include <stdio.h>

#include "shared/base/text.h"
#include "tests/network/scenario.h"

/* Joins from the address `ip`, and waits for the server's answer. */
static Session *knock(Net *net, SessionOptions options, uint32_t ip) {
    Client *client = net_join(net, options, (Faults){0});
    client->ip = ip;
    client->stays_unready = true;
    client_restart(client);
    RUN_UNTIL(net, session_is_over(client->session) || session_self(client->session), 2);
    return client->session;
}

static void assert_refused(const Session *session, Reason reason, const char *words) {
    assert_int_equal(session_state(session), SESSION_REFUSED);
    assert_int_equal(session_reason(session), reason);
    assert_contains(session_problem(session), words);
}

static bool speak_a_later_protocol(Client *client, Bytes packet) {
    if (message_kind(packet) != MESSAGE_HELLO) return true;
    client_inject(client, MESSAGE_HELLO, &(Hello){7, 9});
    return false;
}

TEST(another_protocol_is_refused_at_once_with_both_versions) {
    Net *net = corridor_net(20, settings_for(1));
    Client *client = join_runner(net, "Future", (Faults){0});
    client->on_send = speak_a_later_protocol;
    RUN_UNTIL(net, session_is_over(client->session), 1);
    assert_refused(client->session, REASON_VERSION, "protocol 1 to 2 and your client 7 to 9");
    net_destroy(net);
}

TEST(limits_are_named) {
    HubSettings settings = settings_for(1);
    settings.max_players = 3;
    settings.max_per_address = settings.room_size = 2;
    Net *net = corridor_net(20, settings);
    for (int i = 0; i < 2; i++)
        assert_string_equal(session_room(knock(net, (SessionOptions){0}, 1))->name, DEFAULT_ROOM);
    assert_refused(knock(net, (SessionOptions){0}, 1), REASON_ADDRESS_LIMIT, "limit of 2");
    assert_refused(knock(net, (SessionOptions){.room = "Main"}, 2), REASON_ROOM_FULL, "room is full");
    assert_string_equal(session_room(knock(net, (SessionOptions){0}, 2))->name, DEFAULT_ROOM "-2");
    assert_refused(knock(net, (SessionOptions){0}, 3), REASON_FULL, "limit is 3");
    net_destroy(net);
}

TEST(wrong_passwords_are_refused_and_slowed) {
    HubSettings settings = settings_for(1);
    TEXT_COPY(settings.password, "sesame");
    Net *net = corridor_net(20, settings);
    const SessionOptions right = {.password = "sesame"};
    assert_refused(knock(net, (SessionOptions){0}, 1), REASON_PASSWORD, "needs a password");
    for (int i = 0; i < 5; i++)
        assert_refused(knock(net, (SessionOptions){.password = "guess"}, 1), REASON_PASSWORD, "wrong");
    assert_refused(knock(net, right, 1), REASON_SLOW_DOWN, "wait"); /* Else the answer would still tell. */
    assert_int_equal(session_state(knock(net, right, 2)), SESSION_JOINED);
    net_run(net, 5 * SECOND);
    assert_int_equal(session_state(knock(net, right, 1)), SESSION_JOINED);
    net_destroy(net);
}

TEST(a_private_room_needs_its_code_and_guesses_are_slowed) {
    Net *net = corridor_net(20, settings_for(1));
    Session *host = knock(net, (SessionOptions){0}, 1), *outsider = knock(net, (SessionOptions){0}, 2);
    session_request(host, &(Request){.kind = REQUEST_OPEN_PRIVATE});
    RUN_UNTIL(net, session_room(host)->is_private, 1);
    char code[NAME_SIZE];
    TEXT_COPY(code, session_room(host)->name);
    assert_true(room_name_is_code(code));

    session_request(outsider, &(Request){.kind = REQUEST_LIST_ROOMS});
    RUN_UNTIL(net, session_room_list(outsider), 1);
    assert_int_equal(session_room_list(outsider)->count, 1);
    assert_string_equal(session_room_list(outsider)->rooms[0].name, DEFAULT_ROOM);

    for (int i = 0; i < 5; i++)
        assert_refused(knock(net, (SessionOptions){.room = "1AA-AAA"}, 3), REASON_NO_SUCH_ROOM, "no room");
    assert_refused(knock(net, (SessionOptions){.room = code}, 3), REASON_SLOW_DOWN, "wait");
    assert_int_equal(session_room(knock(net, (SessionOptions){.room = code}, 4))->member_count, 2);

    /* A code spelt with a full-width dash is an ordinary name: no way in, and no way to test a guess. */
    char disguised[2 * NAME_SIZE];
    snprintf(disguised, sizeof disguised, "%.3s\xEF\xBC\x8D%s", code, code + 4);
    const RoomView *other = session_room(knock(net, (SessionOptions){.room = disguised}, 3));
    assert_true(other && !other->is_private && other->member_count == 1);
    net_destroy(net);
}

TEST(long_duplicate_names_stay_whole_characters) {
    static const char *const names[][2] = {
        {"一二三四五六七八九十一二三四五六七八九十一二三四", "一二三四五六七八九十一二三四五六七八九十 (2)"},
        {"АбвгдежзийАбвгдежзийАбвг", "АбвгдежзийАбвгдежзий (2)"},
    };
    Net *net = corridor_net(20, settings_for(1));
    for (int i = 0; i < 2; i++)
        for (int copy = 0; copy < 2; copy++)
            assert_string_equal(
                session_self(knock(net, (SessionOptions){.name = names[i][0]}, 1))->entrant.name,
                names[i][copy]);
    assert_string_equal(session_self(knock(net, (SessionOptions){.name = " \x1b[2J\n%n "}, 1))->entrant.name,
                        "[2J %n");
    net_destroy(net);
}

TEST(whenever_a_client_joins_it_holds_the_level_that_is_raced) {
    HubSettings settings = settings_for(1);
    settings.room_size = RACERS_MAX;
    settings.ready_wait_seconds = 1;
    Net *net = net_create(settings, NULL, 5);
    Client *racer = net_join(net, (SessionOptions){0}, (Faults){.round_trip_ms = 300});
    unsigned phases = 0;
    for (int race = 0; race < 2; race++) {
        /* One more arrives every quarter of a second, from the lobby or the results until after GO. */
        for (int arrivals = 0; arrivals < 26; arrivals++) {
            net_join(net, (SessionOptions){.headless = true}, (Faults){.jitter_ms = 80})->stays_unready =
                true;
            if (arrivals == 2 && race) session_set_ready(racer->session, true);
            net_run(net, 250 * MS);
            phases |= 1U << session_phase(racer->session);
        }
        RUN_UNTIL(net, session_phase(racer->session) == PHASE_RACING, 30);
        net_join(net, (SessionOptions){.headless = true}, (Faults){0})->stays_unready = true;
        net_run(net, SECOND);
        for (int i = 0; i < net->client_count; i++) {
            assert_int_equal(session_phase(net->clients[i].session), PHASE_RACING);
            assert_true(digest_equal(session_lineup(net->clients[i].session)->stage->hash,
                                     session_lineup(racer->session)->stage->hash));
        }
        session_quit_race(racer->session);
        RUN_UNTIL(net, session_phase(racer->session) == PHASE_RESULTS, 2);
    }
    assert_int_equal(phases, (1 << PHASE_COUNT) - 1);
    net_destroy(net);
}

TEST(a_stopping_server_judges_the_race_and_says_why) {
    Net *net = corridor_net(60, settings_for(1));
    Client *client = join_runner(net, "Runner", (Faults){0});
    RUN_UNTIL(net, client_tick(client) > 100, 10);
    hub_drain(net->hub);
    assert_refused(knock(net, (SessionOptions){0}, 9), REASON_STOPPING, "shutting down");
    hub_stop(net->hub);
    RUN_UNTIL(net, session_is_over(client->session), 1);
    assert_refused(client->session, REASON_STOPPING, "shutting down");
    assert_true(session_own_result(client->session)->outcome.furthest > 0);
    assert_true(net->last_replay.size > 0);
    net_destroy(net);
}

TEST(the_browser_link_reaches_players_and_those_whose_game_is_too_old) {
    HubSettings settings = settings_for(1);
    settings.room.rules = RULES_PARTY;
    Net *net = net_create(settings, NULL, 1);
    SessionOptions old = {.newest_protocol = PROTOCOL_1};
    hub_set_browser_link(net->hub, &(BrowserLink){.port = 8080});
    assert_int_equal(session_browser_link(knock(net, (SessionOptions){0}, 1))->port, 8080);
    assert_refused(knock(net, old, 2), REASON_VERSION, "update Hoprace, or open this server's port 8080");
    hub_set_browser_link(net->hub, &(BrowserLink){.public_url = "https://race.test/"});
    assert_string_equal(session_browser_link(knock(net, (SessionOptions){0}, 3))->public_url,
                        "https://race.test/");
    assert_refused(knock(net, old, 4), REASON_VERSION, "update Hoprace, or play at https://race.test/");
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_protocol_is_refused_at_once_with_both_versions),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(the_browser_link_reaches_players_and_those_whose_game_is_too_old),
        cmocka_unit_test(wrong_passwords_are_refused_and_slowed),
        cmocka_unit_test(a_private_room_needs_its_code_and_guesses_are_slowed),
        cmocka_unit_test(long_duplicate_names_stay_whole_characters),
        cmocka_unit_test(whenever_a_client_joins_it_holds_the_level_that_is_raced),
        cmocka_unit_test(a_stopping_server_judges_the_race_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
