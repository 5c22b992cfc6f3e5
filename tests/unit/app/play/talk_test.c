/* What a player reads in a room, on the virtual network. */
#include "client/play/talk.h"
#include "tests/network/scenario.h"

static void hear(Client *client) {
    Talk *talk = client->notes;
    const RoomView *room = session_room(client->session);
    talk_note_room(talk, room, talk->present_count == 0, client->net->now_us);
    talk_hear_chat(talk, client->session, client->net->now_us);
}

static Client *start_listening(Client *client, Talk *talk) {
    client->notes = talk;
    client->on_frame = hear;
    net_run(client->net, 100 * MS);
    return client;
}

TEST(it_tells_who_comes_goes_changes_name_and_hosts) {
    Net *net = corridor_net(5, settings_for(1));
    Talk talk = {0};
    Client *host = join_waiter(net, "Ann", (Faults){0});
    start_listening(join_waiter(net, "Bo", (Faults){0}), &talk);
    assert_int_equal(talk.count, 0);
    Client *third = join_waiter(net, "Cy", (Faults){0});
    client_ask(third, (Request){.kind = REQUEST_RENAME, .text = "100%s"});
    session_leave(host->session);
    net_run(net, SECOND);
    const char *const expected[] = {"Bo is now the host.", "Ann left.", "Cy is now called 100%s.",
                                    "Cy joined."};
    assert_int_equal(talk.count, 4);
    for (int age = 0; age < 4; age++) assert_string_equal(talk_line(&talk, age)->text, expected[age]);
    net_destroy(net);
}

TEST(a_newcomers_first_words_get_their_colour) {
    Net *net = corridor_net(5, settings_for(1));
    Talk talk = {0};
    start_listening(join_waiter(net, "Ann", (Faults){0}), &talk);
    Client *first = join_runner(net, "Bo", (Faults){0});
    RUN_UNTIL(net, talk.count == 1, 2); /* The room's next view is now a while away. */
    Client *eager = join_runner(net, "Cy", (Faults){0});
    first->stays_unready = eager->stays_unready = true;
    session_request(eager->session, &(Request){.kind = REQUEST_SAY, .text = "hi"});
    RUN_UNTIL(net, talk.count == 3, 2);
    assert_string_equal(talk_line(&talk, 1)->text, "hi");
    assert_int_equal(talk_line(&talk, 1)->speaker.color, 3);
    net_destroy(net);
}

TEST(muting_takes_back_what_was_said_and_outlasts_a_new_name_in_either_protocol) {
    for (int old = 0; old < 2; old++) {
        Net *net = corridor_net(5, settings_for(1));
        Talk talk = {0};
        Client *loud = join_waiter(net, "Loud", (Faults){0}), *kind = join_waiter(net, "Kind", (Faults){0});
        start_listening(old ? join_old_waiter(net, "Ear") : join_waiter(net, "Ear", (Faults){0}), &talk);
        client_ask(kind, (Request){.kind = REQUEST_SAY, .text = "hello"});
        client_ask(loud, (Request){.kind = REQUEST_SAY, .text = "first"});
        talk_set_muted(&talk, &loud->options.identity.key, true);
        assert_true(talk.count == 1 && strcmp(talk_line(&talk, 0)->text, "hello") == 0);
        client_ask(loud, (Request){.kind = REQUEST_RENAME, .text = "Quiet"});
        unsigned before = talk.count;
        client_ask(loud, (Request){.kind = REQUEST_PHRASE, .value = PHRASE_LAUGH});
        assert_int_equal(talk.count, before);
        talk_set_muted(&talk, &loud->options.identity.key, false);
        client_ask(loud, (Request){.kind = REQUEST_SAY, .text = "sorry"});
        assert_string_equal(talk_line(&talk, 0)->speaker.name, "Quiet");
        net_destroy(net);
    }
}

TEST(an_emote_from_an_old_game_shows_over_its_racer_for_a_while) {
    Net *net = corridor_net(5, settings_for(1));
    Talk talk = {0};
    Client *old = join_old_waiter(net, "Old"),
           *ear = start_listening(join_waiter(net, "Ear", (Faults){0}), &talk);
    talk_say_phrase(old->session, PHRASE_LOVE);
    net_run(net, SECOND);
    for (int later = 0; later < 2; later++) {
        Scene scene = {.racer_count = 2,
                       .racers = {{.entrant = &session_self(ear->session)->entrant},
                                  {.entrant = &session_self(old->session)->entrant}}};
        talk_add_emotes(&talk, &scene, net->now_us + (uint64_t)later * 3 * SECOND);
        assert_int_equal(scene.racers[0].emote, PHRASE_NONE);
        assert_int_equal(scene.racers[1].emote, later ? PHRASE_NONE : PHRASE_LOVE);
    }
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_who_comes_goes_changes_name_and_hosts),
        cmocka_unit_test(a_newcomers_first_words_get_their_colour),
        cmocka_unit_test(muting_takes_back_what_was_said_and_outlasts_a_new_name_in_either_protocol),
        cmocka_unit_test(an_emote_from_an_old_game_shows_over_its_racer_for_a_while),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
