/* What one member, or one address, can make a server keep or everyone else wait for. */
#include "tests/network/scenario.h"

static const Faults PERFECT = {0};

/* Waits for the server's answer. */
static Client *join_from(Net *net, uint32_t ip, const char *room) {
    Client *client = net_join(net, (SessionOptions){.room = room}, PERFECT);
    client->ip = ip;
    client->stays_unready = true;
    client_restart(client);
    RUN_UNTIL(net, session_is_over(client->session) || session_self(client->session), 2);
    return client;
}

static void park_room(Net *net, uint32_t ip) {
    Client *client = join_from(net, ip, NULL);
    session_request(client->session, &(Request){.kind = REQUEST_OPEN_PRIVATE});
    RUN_UNTIL(net, session_room(client->session)->is_private, 1);
    client_kill(client);
}

TEST(an_address_keeps_few_rooms_and_takes_nobody_elses) {
    Net *net = corridor_net(20, settings_for(1));
    park_room(net, 2);
    for (int i = 0; i < 30; i++) park_room(net, 1);
    RUN_UNTIL(net, hub_status(net->hub).players == 0, 12);
    net_run(net, SECOND);
    assert_int_equal(hub_status(net->hub).rooms, 8 + 1);
    net_destroy(net);
}

TEST(all_addresses_together_keep_only_so_many_rooms) {
    HubSettings settings = settings_for(1);
    settings.max_players = 1;
    Net *net = corridor_net(20, settings);
    for (uint32_t ip = 1; ip <= 4; ip++) {
        park_room(net, ip);
        RUN_UNTIL(net, hub_status(net->hub).players == 0, 12);
        assert_in_range(hub_status(net->hub).rooms, 1, 2);
    }
    net_destroy(net);
}

TEST(kept_seats_count_for_the_server_and_for_the_address) {
    HubSettings settings = settings_for(1);
    settings.max_players = 2;
    settings.max_per_address = 1;
    Net *net = corridor_net(200, settings);
    Client *dropout = join_from(net, 1, NULL);
    session_set_ready(dropout->session, true);
    RUN_UNTIL(net, client_tick(dropout) > 0, 10);
    client_kill(dropout);
    RUN_UNTIL(net, hub_status(net->hub).players == 0, 12);
    assert_int_equal(session_reason(join_from(net, 1, "a")->session), REASON_ADDRESS_LIMIT);
    assert_non_null(session_self(join_from(net, 2, "b")->session));
    assert_int_equal(session_reason(join_from(net, 3, "c")->session), REASON_FULL);

    dropout->ip = 2;
    client_restart(dropout);
    RUN_UNTIL(net, session_reason(dropout->session) == REASON_ADDRESS_LIMIT, 2);
    dropout->ip = 3;
    client_restart(dropout);
    RUN_UNTIL(net, session_is_racing(dropout->session), 2);
    net_destroy(net);
}

static bool lose_chunks(Client *client, Bytes packet) {
    (void)client;
    return message_kind(packet) != MESSAGE_CHUNK;
}

TEST(one_who_never_confirms_the_level_is_waited_for_once) {
    Net *net = corridor_net(10, settings_for(2));
    Client *runner = join_runner(net, "Runner", PERFECT), *deaf = join_runner(net, "Deaf", PERFECT);
    deaf->on_receive = lose_chunks;
    RUN_UNTIL(net, session_results(runner->session), 24);
    for (int starters = 1; starters <= 2; starters++) {
        net_run(net, SECOND);
        session_set_ready(runner->session, true);
        session_set_ready(deaf->session, true);
        RUN_UNTIL(net, session_phase(runner->session) == PHASE_COUNTDOWN, 2);
        if (starters == 2) deaf->on_receive = NULL; /* The countdown is still theirs to load in. */
        runner->news = 0;
        RUN_UNTIL(net, runner->news & NEWS_RESULTS, 10);
        assert_int_equal(session_results(runner->session)->count, starters);
    }
    net_destroy(net);
}

/* For how many seconds a host who never readies up holds the start off. */
static int seconds_held_up(bool changes) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", PERFECT), *guest = join_runner(net, "Guest", PERFECT);
    Request pick = {.kind = REQUEST_SETTINGS, .settings = session_room(host->session)->settings};
    int seconds = 0;
    for (; seconds < 100 && !session_lineup(guest->session); seconds++) {
        pick.settings.bots = changes && seconds % 2;
        session_request(host->session, &pick);
        net_run(net, SECOND);
    }
    net_destroy(net);
    return seconds;
}

TEST(repeated_settings_put_the_start_off_once_at_most) {
    assert_int_equal(seconds_held_up(false), 20 + 2);
    assert_int_equal(seconds_held_up(true), 2 * 20 + 2);
}

static void note_room_count(void *most, const HubRoom *room) {
    *(int *)most = max_i32(*(int *)most, room->number);
}

static int rooms_opened(const Net *net) {
    int most = 0;
    hub_visit_rooms(net->hub, note_room_count, &most);
    return most;
}

TEST(a_burst_of_requests_is_spread_over_ticks_and_others_get_their_turn) {
    enum { FLOODERS = 20, BURST = 25 };
    Net *net = corridor_net(10, settings_for(1));
    for (int i = 0; i < FLOODERS; i++) join_from(net, 1, NULL);
    Client *honest = join_from(net, 2, NULL);
    int before = rooms_opened(net);
    for (int i = 0; i < FLOODERS * BURST; i++)
        session_request(net->clients[i / BURST].session, &(Request){.kind = REQUEST_OPEN_PRIVATE});
    session_request(honest->session, &(Request){.kind = REQUEST_LIST_ROOMS});
    net_run(net, 3 * SECOND / TICKS_PER_SECOND);
    assert_in_range(rooms_opened(net) - before, 1, 4 * 16);
    net_run(net, 100 * MS);
    assert_non_null(session_room_list(honest->session));
    RUN_UNTIL(net, rooms_opened(net) == before + FLOODERS * BURST, 1);
    net_destroy(net);
}

TEST(house_bots_hurry_in_many_rooms_no_faster_than_in_one) {
    static const char *const rooms[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    HubSettings settings = settings_for(1);
    settings.room.bots = 1;
    Net *net = corridor_net(1000, settings);
    for (int i = 0; i < 9; i++) net_join(net, (SessionOptions){.room = rooms[i]}, PERFECT);
    RUN_UNTIL(net, hub_counters(net->hub).racers == 9, 10);
    net_run(net, SECOND);
    for (int i = 0; i < 9; i++) session_quit_race(net->clients[i].session);
    net_run(net, 2200 * MS);
    uint64_t before = hub_counters(net->hub).world_steps;
    net_run(net, 100 * MS);
    assert_in_range(hub_counters(net->hub).world_steps - before, 500, 7 * (500 + 9));
    net_destroy(net);
}

TEST(house_bots_sit_out_a_crowded_tower) {
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level 1\nmode climb\ncastle 5 5\n");
    for (int i = 0; i < OBJECTS_MAX; i++) buffer_printf(&text, "coin 50 2\n");
    HubSettings settings = settings_for(1);
    settings.room.bots = 3;
    Net *net = net_create(settings, buffer_text(&text), 1);
    Client *client = net_join(net, (SessionOptions){0}, PERFECT);
    RUN_UNTIL(net, session_results(client->session), 10);
    assert_int_equal(session_results(client->session)->count, 1);
    assert_true(client_has_read(client, "bots sit this race out"));
    net_destroy(net);
    buffer_free(&text);
}

TEST(a_race_in_which_nobody_played_is_not_saved) {
    HubSettings settings = settings_for(1);
    settings.room.bots = 1;
    Net *net = corridor_net(10, settings);
    Client *idler = net_join(net, (SessionOptions){0}, PERFECT);
    tape_append(&idler->script, (Input){0}, 1);
    RUN_UNTIL(net, session_results(idler->session), 40);
    assert_int_equal(session_results(idler->session)->saved, SAVE_OFF);
    assert_int_equal(net->last_replay.size, 0);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_keeps_few_rooms_and_takes_nobody_elses),
        cmocka_unit_test(all_addresses_together_keep_only_so_many_rooms),
        cmocka_unit_test(kept_seats_count_for_the_server_and_for_the_address),
        cmocka_unit_test(one_who_never_confirms_the_level_is_waited_for_once),
        cmocka_unit_test(repeated_settings_put_the_start_off_once_at_most),
        cmocka_unit_test(a_burst_of_requests_is_spread_over_ticks_and_others_get_their_turn),
        cmocka_unit_test(house_bots_hurry_in_many_rooms_no_faster_than_in_one),
        cmocka_unit_test(house_bots_sit_out_a_crowded_tower),
        cmocka_unit_test(a_race_in_which_nobody_played_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
