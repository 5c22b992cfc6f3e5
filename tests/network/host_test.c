/* Running a room: holds, starts, aborts and the crown; and being in one: names, colours and quick chat. */
#include "tests/network/scenario.h"

static const RoomView *room_of(const Client *client) {
    return session_room(client->session);
}

static bool is_host(const Client *client) {
    return session_self(client->session) && session_self(client->session)->host;
}

TEST(a_hold_stops_the_start_until_the_host_starts_everyone) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0}), *guest = join_waiter(net, "Guest", (Faults){0});
    client_ask(guest, (Request){.kind = REQUEST_HOLD, .value = 1});
    client_ask(guest, (Request){.kind = REQUEST_START});
    assert_true(client_has_read(guest, "Only the room's host") && !room_of(guest)->agenda.held);
    client_ask(host, (Request){.kind = REQUEST_HOLD, .value = 1});
    Client *old = join_old_waiter(net, "Old");
    session_set_ready(guest->session, true);
    net_run(net, 60 * SECOND);
    assert_true(room_of(guest)->agenda.held && client_has_read(old, "holding"));
    assert_int_equal(session_phase(guest->session), PHASE_LOBBY);

    client_ask(host, (Request){.kind = REQUEST_START});
    RUN_UNTIL(net, session_results(old->session), 15);
    assert_int_equal(session_results(old->session)->count, 3);
    net_destroy(net);
}

TEST(a_listed_room_cannot_be_held_for_ever) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    host->frame_us = 100 * MS;
    client_ask(host, (Request){.kind = REQUEST_HOLD, .value = 1});
    net_run(net, 590ULL * SECOND);
    assert_true(room_of(host)->agenda.held);
    RUN_UNTIL(net, !room_of(host)->agenda.held, 15);
    client_ask(host, (Request){.kind = REQUEST_HOLD, .value = 1});
    assert_true(!room_of(host)->agenda.held && client_has_read(host, "10 minutes"));
    net_destroy(net);
}

TEST(a_host_cannot_flood_the_chat_with_holds) {
    Net *net = corridor_net(10, settings_for(9));
    Client *host = join_waiter(net, "Host", (Faults){0}), *guest = join_waiter(net, "Guest", (Faults){0});
    for (int i = 1; i <= 24; i++)
        session_request(host->session, &(Request){.kind = REQUEST_HOLD, .value = i % 2});
    net_run(net, SECOND);
    assert_int_equal(session_chat_count(guest->session), 10);
    assert_true(client_has_read(host, "Slow down") && !room_of(guest)->agenda.held);
    net_destroy(net);
}

TEST(a_hold_ends_when_nobody_left_could_end_it) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0}), *old = join_old_waiter(net, "Old");
    client_ask(host, (Request){.kind = REQUEST_HOLD, .value = 1});
    session_set_ready(old->session, true);
    session_leave(host->session);
    RUN_UNTIL(net, session_own_result(old->session), 15);
    net_destroy(net);
}

TEST(an_aborted_race_counts_for_nothing_and_aborts_are_bounded) {
    HubSettings settings = settings_for(2);
    settings.room.cup_races = 2;
    Net *net = corridor_net(30, settings);
    Client *host = join_waiter(net, "Host", (Faults){0}), *old = join_old_waiter(net, "Old");
    for (int i = 0; i < 3; i++) {
        client_ask(host, (Request){.kind = REQUEST_START});
        RUN_UNTIL(net, session_phase(old->session) == PHASE_RACING, 5);
        client_ask(host, (Request){.kind = REQUEST_ABORT});
        assert_int_equal(session_phase(old->session), PHASE_LOBBY);
    }
    assert_true(client_has_read(old, "Host stopped the race") && !session_results(old->session));
    assert_true(net->last_replay.size == 0 && room_of(host)->agenda.race == 1);

    uint16_t earlier = session_race_number(host->session);
    client_ask(host, (Request){.kind = REQUEST_START});
    session_request(host->session, &(Request){.kind = REQUEST_ABORT, .race_number = earlier});
    net_run(net, SECOND);
    assert_false(client_has_read(host, "Too many"));
    client_ask(host, (Request){.kind = REQUEST_ABORT});
    assert_true(client_has_read(host, "Too many"));
    RUN_UNTIL(net, session_tally(host->session)->races == 1, 20);
    net_destroy(net);
}

TEST(the_crown_is_handed_over_and_waits_for_its_owner) {
    Net *net = corridor_net(10, settings_for(9));
    Client *first = join_waiter(net, "First", (Faults){0}), *heir = join_waiter(net, "Heir", (Faults){0});
    first->frame_us = heir->frame_us = 100 * MS;
    client_ask(first, (Request){.kind = REQUEST_CROWN, .key = heir->options.identity.key});
    assert_true(is_host(heir) && !is_host(first));

    client_kill(heir);
    RUN_UNTIL(net, is_host(first), 15);
    client_restart(heir);
    RUN_UNTIL(net, is_host(heir) && !is_host(first), 3);

    session_leave(heir->session);
    net_run(net, 305ULL * SECOND);
    client_restart(heir);
    RUN_UNTIL(net, session_self(heir->session), 3);
    assert_true(is_host(first) && !is_host(heir));
    net_destroy(net);
}

TEST(a_new_name_shows_at_once_is_unique_and_outlasts_an_outage) {
    Net *net = corridor_net(10, settings_for(9));
    Client *pip = join_waiter(net, "Pip", (Faults){0}), *other = join_waiter(net, "Other", (Faults){0});
    client_ask(other, (Request){.kind = REQUEST_RENAME, .text = "pip", .value = 5});
    client_ask(pip, (Request){.kind = REQUEST_RENAME, .text = "Pip", .value = 3});
    assert_string_equal(room_of(pip)->members[0].entrant.name, "Pip");
    assert_string_equal(room_of(pip)->members[1].entrant.name, "pip (2)");
    other->dark_until_us = net->now_us + 13 * SECOND;
    RUN_UNTIL(net, room_of(pip)->member_count == 1, 13);
    RUN_UNTIL(net, room_of(pip)->member_count == 2, 10);
    assert_string_equal(room_of(pip)->members[1].entrant.name, "pip (2)");
    assert_int_equal(room_of(pip)->members[1].entrant.character, 5);
    net_destroy(net);
}

TEST(a_name_chosen_in_a_race_outlasts_an_outage_in_it) {
    for (uint64_t dark_seconds = 3; dark_seconds <= 13; dark_seconds += 10) {
        Net *net = corridor_net(600, settings_for(2));
        Client *pip = join_runner(net, "Pip", (Faults){0}), *other = join_runner(net, "Other", (Faults){0});
        RUN_UNTIL(net, session_phase(other->session) == PHASE_RACING, 10);
        client_ask(other, (Request){.kind = REQUEST_RENAME, .text = "Fox", .value = 5});
        other->dark_until_us = net->now_us + dark_seconds * SECOND;
        net_run(net, (dark_seconds + 3) * SECOND);
        const Entrant *shown = &room_view_find(room_of(pip), &other->options.identity.key)->entrant;
        assert_true(session_is_racing(other->session) && shown->character == 5);
        assert_string_equal(shown->name, "Fox");
        net_destroy(net);
    }
}

TEST(everyone_has_a_colour_of_their_own_and_no_bot_wears_a_players_character) {
    HubSettings settings = settings_for(1);
    settings.room.bots = 7;
    Net *net = corridor_net(10, settings);
    Client *player = net_join(net, (SessionOptions){.name = "Pip", .character = 2}, (Faults){0});
    RUN_UNTIL(net, session_phase(player->session) == PHASE_RACING, 10);
    const Lineup *lineup = session_lineup(player->session);
    unsigned colors = 0, characters = 0;
    for (int i = 0; i < lineup->racer_count; i++) {
        colors |= 1U << lineup->racers[i].color;
        characters |= 1U << lineup->racers[i].character;
    }
    assert_int_equal(colors, 0xFF << 1);
    assert_int_equal(characters, 0xFF);
    net_destroy(net);
}

TEST(a_phrase_reaches_every_protocol_and_ends_being_away) {
    Net *net = corridor_net(10, settings_for(1));
    Client *old = join_old_waiter(net, "Old"), *dozer = join_waiter(net, "Dozer", (Faults){0});
    session_set_ready(old->session, true);
    RUN_UNTIL(net, session_self(dozer->session)->away, 30);
    client_ask(dozer, (Request){.kind = REQUEST_PHRASE, .value = PHRASE_COUNT});
    assert_null(session_chat(old->session, 0));
    client_ask(dozer, (Request){.kind = REQUEST_PHRASE, .value = PHRASE_WAIT});
    assert_true(client_has_read(old, "Wait for me!") && !session_self(dozer->session)->away);
    assert_int_equal(session_chat(dozer->session, 0)->phrase, PHRASE_WAIT);
    assert_true(player_key_equal(&session_chat(dozer->session, 0)->speaker, &dozer->options.identity.key));
    for (int i = 0; i < 20; i++)
        session_request(dozer->session, &(Request){.kind = REQUEST_PHRASE, .value = PHRASE_LOVE});
    net_run(net, 300 * MS);
    assert_null(session_chat(old->session, 6));
    net_destroy(net);
}

TEST(a_host_starts_at_most_one_race_a_second) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0});
    client_ask(host, (Request){.kind = REQUEST_OPEN_PRIVATE});
    uint16_t first = session_race_number(host->session);
    for (int i = 0; i < 20; i++) {
        RequestKind kind = session_phase(host->session) == PHASE_LOBBY ? REQUEST_START : REQUEST_ABORT;
        session_request(host->session,
                        &(Request){.kind = kind, .race_number = session_race_number(host->session)});
        net_run(net, 150 * MS);
    }
    /* A start and an abort each take a number. */
    assert_in_range((uint16_t)(session_race_number(host->session) - first), 4, 6);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hold_stops_the_start_until_the_host_starts_everyone),
        cmocka_unit_test(a_listed_room_cannot_be_held_for_ever),
        cmocka_unit_test(a_host_cannot_flood_the_chat_with_holds),
        cmocka_unit_test(a_name_chosen_in_a_race_outlasts_an_outage_in_it),
        cmocka_unit_test(a_hold_ends_when_nobody_left_could_end_it),
        cmocka_unit_test(an_aborted_race_counts_for_nothing_and_aborts_are_bounded),
        cmocka_unit_test(the_crown_is_handed_over_and_waits_for_its_owner),
        cmocka_unit_test(a_new_name_shows_at_once_is_unique_and_outlasts_an_outage),
        cmocka_unit_test(everyone_has_a_colour_of_their_own_and_no_bot_wears_a_players_character),
        cmocka_unit_test(a_phrase_reaches_every_protocol_and_ends_being_away),
        cmocka_unit_test(a_host_starts_at_most_one_race_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
