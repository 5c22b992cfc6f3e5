/* Last words and last inputs arrive, and so does what is said in an outage. */
#include <stdio.h>

#include "tests/network/scenario.h"

static const Faults SLOW = {.round_trip_ms = 120};

static void say(Client *client, const char *who, int number) {
    Request request = {.kind = REQUEST_SAY};
    snprintf(request.text, sizeof request.text, "%s %d", who, number);
    session_request(client->session, &request);
}

/* Fails unless the client has read exactly the lines from 0 to `count` - 1 of `who`, in order. */
static void assert_has_read_all(const Client *client, const char *who, int count) {
    const ChatLine *line;
    for (int age = 0; (line = session_chat(client->session, age)); age++) {
        if (strcmp(line->name, who) != 0) continue;
        char expected[32];
        snprintf(expected, sizeof expected, "%s %d", who, --count);
        assert_string_equal(line->text, expected);
    }
    assert_int_equal(count, 0);
}

TEST(chat_in_an_outage_arrives_both_ways_once_and_in_order) {
    enum { LINES = 8 };
    for (uint64_t seconds = LINES; seconds <= 2 * LINES; seconds += LINES) { /* The longer drops the link. */
        Net *net = corridor_net(20, settings_for(3));
        Client *bo = join_waiter(net, "Bo", SLOW);
        say(bo, "Before her time", 0);
        Client *ada = join_waiter(net, "Ada", SLOW);
        say(bo, "Bo", 0);
        say(ada, "Ada", 0);
        net_run(net, 2 * SECOND);
        client_change_port(ada);
        ada->dark_until_us = net->now_us + seconds * SECOND;
        for (int i = 1; i <= LINES; i++) {
            say(ada, "Ada", i);
            say(bo, "Bo", i);
            net_run(net, seconds * SECOND / LINES);
        }
        net_run(net, 15 * SECOND);
        assert_has_read_all(bo, "Ada", LINES + 1);
        assert_has_read_all(ada, "Ada", LINES + 1);
        assert_has_read_all(ada, "Bo", LINES + 1);
        net_destroy(net);
    }
}

TEST(quitting_gets_through_although_other_requests_are_refused) {
    Net *net = corridor_net(200, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 60, 10);
    for (int i = 0; i < 40; i++) session_request(ada->session, &(Request){.kind = REQUEST_LIST_ROOMS});
    session_quit_race(ada->session);
    RUN_UNTIL(net, session_results(ada->session), 1);
    assert_true(session_own_result(ada->session)->quit);
    net_destroy(net);
}

TEST(a_quitter_is_judged_on_every_input_even_after_an_outage) {
    Net *net = corridor_net(200, settings_for(1));
    Client *ada = join_runner(net, "Ada", SLOW);
    RUN_UNTIL(net, client_tick(ada) > 60, 10);
    client_change_port(ada);
    net_run(net, SECOND);
    session_quit_race(ada->session);
    RUN_UNTIL(net, session_results(ada->session), 5);
    assert_int_equal(session_own_result(ada->session)->outcome.furthest,
                     session_world(ada->session)->furthest);
    net_destroy(net);
}

TEST(one_who_leaves_on_the_finish_line_has_finished_and_is_heard) {
    Net *net = corridor_net(10, settings_for(2));
    Client *ada = join_runner(net, "Ada", SLOW), *bo = join_runner(net, "Bo", SLOW);
    bo->script.packed.data[0] = INPUT_NEUTRAL;
    RUN_UNTIL(net, client_tick(ada) > 0 && !session_is_racing(ada->session), 20);
    say(ada, "Ada", 0);
    session_leave(ada->session);
    RUN_UNTIL(net, session_results(bo->session), 5);
    assert_int_equal(session_results(bo->session)->results[0].outcome.finish_tick, client_tick(ada));
    assert_has_read_all(bo, "Ada", 1);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chat_in_an_outage_arrives_both_ways_once_and_in_order),
        cmocka_unit_test(quitting_gets_through_although_other_requests_are_refused),
        cmocka_unit_test(a_quitter_is_judged_on_every_input_even_after_an_outage),
        cmocka_unit_test(one_who_leaves_on_the_finish_line_has_finished_and_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
