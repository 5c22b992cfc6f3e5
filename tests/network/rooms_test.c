/* An evening in a room: hosts, settings, chat, idle players, cups, and what is kept of a race. */
#include "shared/level/generate/generate.h"
#include "tests/network/scenario.h"

static Client *join_idler(Net *net, const char *name) {
    Client *client = net_join(net, (SessionOptions){.name = name}, (Faults){0});
    tape_append(&client->script, (Input){0}, 1);
    RUN_UNTIL(net, session_self(client->session), 2);
    return client;
}

static bool check_own_race(Client *client, Bytes packet) {
    Snapshot snapshot = {0};
    uint16_t *race_number = client->notes;
    if (message_kind(packet) != MESSAGE_SNAPSHOT || !message_decode(packet, PROTOCOL_VERSION, &snapshot) ||
        snapshot.racer_count == 0)
        return true;
    if (!*race_number) *race_number = snapshot.race_number;
    assert_int_equal(snapshot.race_number, *race_number);
    assert_int_equal(snapshot.racer_count, 1);
    return true;
}

TEST(two_rooms_never_see_each_others_snapshots_or_chat) {
    static const char *const rooms[] = {"attic", "cellar"};
    uint16_t race_numbers[2] = {0};
    Net *net = net_create(settings_for(1), NULL, 1);
    for (int i = 0; i < 2; i++) {
        Client *client = net_join(net, (SessionOptions){.room = rooms[i]}, (Faults){0});
        client->notes = &race_numbers[i];
        client->on_receive = check_own_race;
    }
    Client *attic = &net->clients[0], *cellar = &net->clients[1];
    RUN_UNTIL(net, client_tick(attic) > 0 && client_tick(cellar) > 0, 10);
    session_request(attic->session, &(Request){.kind = REQUEST_SAY, .text = "up here"});
    session_request(cellar->session, &(Request){.kind = REQUEST_SAY, .text = "down here"});
    RUN_UNTIL(net, session_results(attic->session) && session_results(cellar->session), 120);
    assert_true(race_numbers[0] && race_numbers[1] && race_numbers[0] != race_numbers[1]);
    assert_true(client_has_read(attic, "up here") && !client_has_read(attic, "down here"));
    assert_true(client_has_read(cellar, "down here") && !client_has_read(cellar, "up here"));
    net_destroy(net);
}

TEST(chat_is_limited_in_length_and_rate) {
    Net *net = corridor_net(20, settings_for(3));
    Client *talker = join_idler(net, "Talker"), *listener = join_idler(net, "Listener");
    Request say = {.kind = REQUEST_SAY};
    memset(say.text, 'a', CHAT_CHARACTERS + 1);
    session_request(talker->session, &say);
    for (int i = 0; i < 20; i++)
        session_request(talker->session, &(Request){.kind = REQUEST_SAY, .text = "spam"});
    net_run(net, 500 * MS);
    assert_true(client_has_read(talker, "limit of 200") && client_has_read(talker, "Slow down"));
    assert_true(session_chat(listener->session, 4) && !session_chat(listener->session, 5));
    net_destroy(net);
}

TEST(only_the_host_picks_and_removes_and_the_role_is_passed_on) {
    Net *net = net_create(settings_for(9), NULL, 1);
    Client *host = join_idler(net, "Host"), *guest = join_idler(net, "Guest"),
           *pest = join_idler(net, "Pest");
    Request pick = {.kind = REQUEST_SETTINGS,
                    .settings = {.level = {SOURCE_SEED, MODE_RUN, LENGTH_LONG, .seed = 42}, .bots = 2}};
    session_request(pest->session, &pick);
    session_request(pest->session, &(Request){.kind = REQUEST_REMOVE, .key = host->options.identity.key});
    net_run(net, SECOND);
    assert_true(client_has_read(pest, "host"));
    assert_int_equal(session_room(guest->session)->settings.level.mode, MODE_CLIMB);

    session_request(host->session, &pick);
    session_request(host->session, &(Request){.kind = REQUEST_REMOVE, .key = pest->options.identity.key});
    net_run(net, SECOND);
    assert_int_equal(session_room(guest->session)->settings.level.seed, 42);
    assert_int_equal(session_room(guest->session)->member_count, 4); /* With the two bots. */
    assert_int_equal(session_reason(pest->session), REASON_KICKED);
    client_restart(pest);
    RUN_UNTIL(net, session_room(pest->session), 2);
    assert_string_not_equal(session_room(pest->session)->name, DEFAULT_ROOM);

    session_leave(host->session);
    RUN_UNTIL(net, session_self(guest->session)->host, 1);
    net_destroy(net);
}

TEST(one_who_never_readies_holds_up_one_start_briefly_and_watches) {
    Net *net = corridor_net(10, settings_for(1));
    Client *runner = join_runner(net, "Runner", (Faults){0}), *idler = join_runner(net, "Idler", (Faults){0});
    idler->stays_unready = true;
    net_run(net, 5 * SECOND);
    assert_in_range((int)session_seconds_to_start(idler->session), 15, 16);
    RUN_UNTIL(net, session_results(runner->session), 26);
    assert_true(session_self(idler->session)->away && !session_world(idler->session));
    session_set_ready(runner->session, true);
    RUN_UNTIL(net, session_phase(runner->session) == PHASE_COUNTDOWN, 2);
    net_destroy(net);
}

TEST(an_idle_racer_does_not_hold_up_the_results) {
    Net *net = corridor_net(80, settings_for(2));
    Client *runner = join_runner(net, "Runner", (Faults){0}), *idler = join_idler(net, "Idler");
    RUN_UNTIL(net, client_tick(runner) > 0 && !session_is_racing(runner->session), 40);
    RUN_UNTIL(net, session_results(idler->session) && session_self(idler->session)->away, 1);
    assert_true(session_own_result(idler->session)->quit);
    net_destroy(net);
}

TEST(nobody_waits_for_house_bots_and_their_times_are_true) {
    HubSettings settings = settings_for(1);
    settings.room.bots = 3;
    Net *net = corridor_net(200, settings);
    Client *client = join_runner(net, "Quitter", (Faults){0});
    RUN_UNTIL(net, client_tick(client) > 60, 10);
    session_quit_race(client->session);
    RUN_UNTIL(net, session_results(client->session), 4);
    Replay replay;
    Error error;
    assert_true(replay_decode(&replay, buffer_bytes(&net->last_replay), &error) &&
                replay_verify(&replay, &error));
    assert_true(replay.racers[2].outcome.finish_tick > 3000);
    replay_free(&replay);
    net_destroy(net);
}

TEST(a_lone_idle_player_is_left_alone) {
    Net *net = corridor_net(20, settings_for(1));
    Client *idler = join_idler(net, "Idler");
    net_run(net, 300 * SECOND);
    assert_true(session_is_racing(idler->session));
    RUN_UNTIL(net, session_results(idler->session), 310);
    assert_int_equal(client_tick(idler), TIME_LIMIT_USUAL);
    net_destroy(net);
}

static bool lose_chunks(Client *client, Bytes packet) {
    (void)client;
    return message_kind(packet) != MESSAGE_CHUNK;
}

TEST(a_client_that_never_gets_the_level_sits_the_race_out) {
    Net *net = corridor_net(10, settings_for(2));
    Client *runner = join_runner(net, "Runner", (Faults){0}), *deaf = join_runner(net, "Deaf", (Faults){0});
    deaf->on_receive = lose_chunks;
    RUN_UNTIL(net, session_results(runner->session), 24);
    assert_int_equal(session_results(runner->session)->count, 1);
    assert_true(client_has_read(deaf, "sit this race out"));
    net_destroy(net);
}

TEST(the_finishing_window_has_a_floor_and_the_rest_rank_by_progress) {
    Net *net = corridor_net(20, settings_for(4));
    static const uint32_t waits[] = {0, FINISH_WINDOW_MIN, FINISH_WINDOW_MIN + 1, FINISH_WINDOW_MIN + 100};
    for (int i = 0; i < 4; i++) {
        /* They wait by pushing against the wall behind them, which is not idling. */
        Client *client = join_runner(net, "Runner", (Faults){.round_trip_ms = 300 - 100 * (uint32_t)i});
        memset(client->script.packed.data, input_pack((Input){.accel = -ACCEL_MAX}), 60 + waits[i]);
    }
    RUN_UNTIL(net, session_results(net->clients[0].session), 60);
    for (int i = 0; i < 4; i++) {
        const Outcome *outcome = &session_own_result(net->clients[i].session)->outcome;
        assert_int_equal(outcome->place, i + 1);
        assert_int_equal(outcome->finish_tick != 0, i < 2);
    }
    net_destroy(net);
}

TEST(a_cup_alternates_modes_adds_points_and_starts_afresh) {
    HubSettings settings = settings_for(1);
    settings.room = (RoomSettings){
        .level = {SOURCE_SEED, MODE_CLIMB, LENGTH_SHORT, .seed = 7}, .bots = 2, .cup_races = 3};
    Net *net = net_create(settings, NULL, 1);
    Client *client = net_join(net, (SessionOptions){.name = "Ace"}, (Faults){0});
    uint32_t points = 0;
    for (int race = 0; race < 4; race++) {
        RUN_UNTIL(net, client->news & NEWS_RESULTS, 120);
        const Cup *cup = &session_results(client->session)->cup;
        const Lineup *lineup = session_lineup(client->session);
        points =
            (race % 3 ? points : 0) + standings_cup_points(&session_own_result(client->session)->outcome);
        assert_int_equal(lineup->stage->level->mode, race % 3 == 1 ? MODE_RUN : MODE_CLIMB);
        assert_int_equal(lineup->cup_race, race % 3 + 1);
        assert_int_equal(cup->races_run, race % 3 + 1);
        assert_int_equal(cup->count, 3);
        assert_true(cup->entries[0].points >= cup->entries[1].points &&
                    cup->entries[1].points >= cup->entries[2].points);
        const CupEntry *own = cup->entries;
        while (own->entrant.bot) own++;
        assert_int_equal(own->points, points);
        client->news = 0;
        session_set_ready(client->session, true);
    }
    net_destroy(net);
}

TEST(the_daily_level_is_the_same_on_every_server) {
    HubSettings settings = settings_for(1);
    settings.room.level.source = SOURCE_DAILY;
    LevelOrigin origin = {.seed = 20261225};
    Stage *expected =
        stage_create(level_generate(MODE_CLIMB, LENGTH_NORMAL, origin.seed), &origin, RULES_RACE, 1);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Net *net = net_create(settings, NULL, seed);
        Client *client = join_idler(net, "Daily");
        RUN_UNTIL(net, session_lineup(client->session), 3);
        assert_true(digest_equal(session_lineup(client->session)->stage->hash, expected->hash));
        net_destroy(net);
    }
    stage_release(expected);
}

TEST(a_result_is_shown_as_saved_only_when_the_store_says_so) {
    for (int durable = 0; durable < 2; durable++) {
        Net *net = corridor_net(10, settings_for(1));
        Client *client = join_runner(net, "Runner", (Faults){.loss_percent = 20});
        RUN_UNTIL(net, client->news & NEWS_REPLAY, 20);
        net_run(net, 5 * SECOND);
        assert_true(bytes_equal(session_replay(client->session), buffer_bytes(&net->last_replay)));
        assert_int_equal(session_results(client->session)->saved, SAVE_PENDING);
        hub_race_saved(net->hub, net->last_ticket, durable);
        RUN_UNTIL(net, client->news & NEWS_SAVED, 5);
        assert_int_equal(session_results(client->session)->saved, durable ? SAVE_DONE : SAVE_FAILED);
        net_destroy(net);
    }
}

TEST(a_level_at_the_size_limit_reaches_a_client_on_a_bad_link) {
    Rng rng = {1};
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level 1\nmode run\nstart 0.2 0.1\ngrid\n");
    for (int row = ROWS_MAX - 1; row >= 0; row--) {
        for (int column = 0; column < COLUMNS_MAX; column++)
            buffer_append_byte(&text, row + column == 0 ? 'F' : (uint8_t)(rng_percent(&rng, 3) ? '#' : '.'));
        buffer_append_byte(&text, '\n');
    }
    Net *net = net_create(settings_for(1), buffer_text(&text), 1);
    Client *client =
        join_runner(net, "Runner", (Faults){.round_trip_ms = 300, .jitter_ms = 50, .loss_percent = 20});
    RUN_UNTIL(net, session_results(client->session), 40);
    assert_true(session_lineup(client->session)->stage->packed_level.size > 48 << 10);
    assert_fair_result(client);
    net_destroy(net);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_rooms_never_see_each_others_snapshots_or_chat),
        cmocka_unit_test(chat_is_limited_in_length_and_rate),
        cmocka_unit_test(only_the_host_picks_and_removes_and_the_role_is_passed_on),
        cmocka_unit_test(one_who_never_readies_holds_up_one_start_briefly_and_watches),
        cmocka_unit_test(an_idle_racer_does_not_hold_up_the_results),
        cmocka_unit_test(nobody_waits_for_house_bots_and_their_times_are_true),
        cmocka_unit_test(a_lone_idle_player_is_left_alone),
        cmocka_unit_test(a_client_that_never_gets_the_level_sits_the_race_out),
        cmocka_unit_test(the_finishing_window_has_a_floor_and_the_rest_rank_by_progress),
        cmocka_unit_test(a_cup_alternates_modes_adds_points_and_starts_afresh),
        cmocka_unit_test(the_daily_level_is_the_same_on_every_server),
        cmocka_unit_test(a_result_is_shown_as_saved_only_when_the_store_says_so),
        cmocka_unit_test(a_level_at_the_size_limit_reaches_a_client_on_a_bad_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
