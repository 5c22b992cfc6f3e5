/* What a room races and how it keeps score: playlists, votes, repeats, teams and the tally. */
#include "tests/network/scenario.h"

static const Agenda *agenda_of(const Client *client) {
    return &session_room(client->session)->agenda;
}

static const LevelOrigin *raced_by(const Client *client) {
    return &session_lineup(client->session)->stage->origin;
}

/* Generated levels take long, so everyone gives up at the start, which has results too. */
static void race_briefly(Net *net) {
    Client *host = &net->clients[0];
    client_ask(host, (Request){.kind = REQUEST_START});
    RUN_UNTIL(net, session_phase(host->session) == PHASE_RACING, 10);
    net_run(net, 200 * MS);
    for (int i = 0; i < net->client_count; i++) session_quit_race(net->clients[i].session);
    RUN_UNTIL(net, session_phase(host->session) == PHASE_RESULTS, 5);
    net_run(net, 500 * MS);
}

TEST(a_playlist_mixes_modes_and_levels_and_says_where_it_is) {
    Net *net = corridor_net(10, settings_for(1));
    Client *host = join_waiter(net, "Host", (Faults){0}), *old = join_old_waiter(net, "Old");
    RoomSettings settings = session_room(host->session)->settings;
    LevelOrigin tower = {SOURCE_SEED, MODE_CLIMB, LENGTH_SHORT, 7, "", 0};
    settings.programme = (Programme){.pick = PICK_PLAYLIST,
                                     .playlist = {2, {tower, {.source = SOURCE_FILE, .name = "nowhere"}}}};
    client_ask(host, (Request){.kind = REQUEST_SETTINGS, .settings = settings});
    assert_true(client_has_read(host, "no level called nowhere"));
    settings.programme.playlist.levels[1] = settings.level;
    client_ask(host, (Request){.kind = REQUEST_SETTINGS, .settings = settings});
    assert_true(client_has_read(old, "playlist"));
    for (int race = 0; race < 3; race++) {
        assert_true(agenda_of(host)->race == race % 2 + 1 && agenda_of(host)->races == 2);
        assert_int_equal(agenda_of(host)->level.mode, race % 2 ? MODE_RUN : MODE_CLIMB);
        race_briefly(net);
        assert_int_equal(raced_by(old)->source, race % 2 ? SOURCE_FILE : SOURCE_SEED);
    }
    net_destroy(net);
}

TEST(a_cup_says_which_mode_is_next_and_can_keep_to_one) {
    for (int one_mode = 0; one_mode < 2; one_mode++) {
        HubSettings settings = settings_for(1);
        settings.room.cup_races = 4;
        settings.room.programme.one_mode = one_mode;
        Net *net = net_create(settings, NULL, 1);
        Client *host = join_waiter(net, "Host", (Faults){0});
        race_briefly(net);
        assert_true(agenda_of(host)->race == 2 && agenda_of(host)->races == 4);
        assert_int_equal(agenda_of(host)->level.mode, one_mode ? MODE_CLIMB : MODE_RUN);
        race_briefly(net);
        assert_int_equal(raced_by(host)->mode, one_mode ? MODE_CLIMB : MODE_RUN);
        net_destroy(net);
    }
}

TEST(the_level_with_most_votes_is_raced_also_by_one_who_cannot_vote) {
    HubSettings settings = settings_for(1);
    settings.room.programme.pick = PICK_VOTE;
    Net *net = net_create(settings, NULL, 1);
    Client *a = join_waiter(net, "A", (Faults){0}), *b = join_waiter(net, "B", (Faults){0}),
           *c = join_waiter(net, "C", (Faults){0}), *old = join_old_waiter(net, "Old");
    client_ask(a, (Request){.kind = REQUEST_VOTE, .value = 1});
    client_ask(b, (Request){.kind = REQUEST_VOTE, .value = 3});
    client_ask(c, (Request){.kind = REQUEST_VOTE, .value = 3});
    client_ask(c, (Request){.kind = REQUEST_VOTE, .value = 200});
    assert_true(agenda_of(a)->voting && client_has_read(old, "votes"));
    assert_int_equal(session_room(a->session)->members[2].wish.vote, 3);
    LevelOrigin winner = agenda_of(a)->ballot[2];
    race_briefly(net);
    assert_true(raced_by(old)->seed == winner.seed && raced_by(old)->mode == winner.mode);
    assert_true(agenda_of(a)->ballot[2].seed != winner.seed && !session_self(c->session)->wish.vote);
    net_destroy(net);
}

TEST(the_same_level_comes_again_for_the_host_or_for_most_people) {
    Net *net = net_create(settings_for(1), NULL, 1);
    Client *host = join_waiter(net, "Host", (Faults){0}), *b = join_waiter(net, "B", (Faults){0}),
           *c = join_waiter(net, "C", (Faults){0});
    race_briefly(net);
    uint64_t seed = raced_by(host)->seed;
    client_ask(b, (Request){.kind = REQUEST_AGAIN, .value = 1});
    assert_false(agenda_of(host)->repeats);
    client_ask(c, (Request){.kind = REQUEST_AGAIN, .value = 1});
    assert_true(agenda_of(host)->repeats);
    race_briefly(net);
    assert_int_equal(raced_by(host)->seed, seed);
    client_ask(host, (Request){.kind = REQUEST_AGAIN, .value = 1});
    race_briefly(net);
    assert_int_equal(raced_by(host)->seed, seed);
    race_briefly(net);
    assert_int_not_equal(raced_by(host)->seed, seed);
    net_destroy(net);
}

static Client *join_late_starter(Net *net, const char *name, uint32_t ticks) {
    Client *client = join_waiter(net, name, (Faults){0});
    tape_truncate(&client->script, 0);
    tape_append(&client->script, (Input){0}, ticks);
    tape_append(&client->script, (Input){.accel = ACCEL_MAX}, TIME_LIMIT_USUAL);
    return client;
}

TEST(the_tally_adds_up_by_key_and_a_smaller_team_is_scaled_up) {
    HubSettings settings = settings_for(1);
    settings.room.programme.teams = 2;
    Net *net = corridor_net(5, settings);
    Client *a = join_late_starter(net, "A", 1), *b = join_late_starter(net, "B", 10),
           *c = join_late_starter(net, "C", 20);
    race_once(net);
    const Tally *tally = session_tally(a->session);
    assert_true(tally->teams[0].points == 15 + 10 && tally->teams[1].points == 2 * 12);

    client_ask(b, (Request){.kind = REQUEST_TEAM, .key = a->options.identity.key, .value = 2});
    client_ask(b, (Request){.kind = REQUEST_TEAM, .key = b->options.identity.key, .value = 3});
    assert_true(session_self(a->session)->entrant.team == 1 && session_self(b->session)->entrant.team == 2);
    client_ask(c, (Request){.kind = REQUEST_TEAM, .key = c->options.identity.key, .value = 2});
    session_leave(b->session);
    net_run(net, SECOND);
    client_restart(b);
    RUN_UNTIL(net, session_tally(b->session) && session_tally(b->session)->races == 1, 3);
    race_once(net);
    tally = session_tally(b->session);
    assert_true(tally->races == 2 && tally->count == 3 && tally->entries[0].wins == 2);
    for (int i = 0; i < 3; i++) assert_int_equal(tally->entries[i].points, ((int[]){30, 24, 20})[i]);
    assert_true(tally->teams[0].points == 25 + 2 * 15 && tally->teams[1].points == 24 + 12 + 10);

    client_ask(a, (Request){.kind = REQUEST_CLEAR_TALLY});
    assert_int_equal(session_tally(b->session)->count, 0);
    net_destroy(net);
}

TEST(a_host_of_protocol_1_keeps_what_it_cannot_see_but_gets_the_level_that_it_picks) {
    HubSettings settings = settings_for(1);
    settings.room.programme = (Programme){.pick = PICK_VOTE, .teams = 2};
    settings.room.level.generator = 1;
    Net *net = net_create(settings, NULL, 1);
    Client *old = join_old_waiter(net, "Old"), *guest = join_waiter(net, "Guest", (Faults){0});
    RoomSettings picked = session_room(old->session)->settings;
    picked.bots = 1;
    client_ask(old, (Request){.kind = REQUEST_SETTINGS, .settings = picked});
    assert_true(agenda_of(guest)->voting && session_room(guest->session)->settings.level.generator == 1);
    picked.level.mode = MODE_RUN;
    client_ask(old, (Request){.kind = REQUEST_SETTINGS, .settings = picked});
    assert_true(!agenda_of(guest)->voting && agenda_of(guest)->level.mode == MODE_RUN);
    assert_int_equal(session_room(guest->session)->settings.programme.teams, 2);
    assert_null(session_tally(old->session));
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_playlist_mixes_modes_and_levels_and_says_where_it_is),
        cmocka_unit_test(a_cup_says_which_mode_is_next_and_can_keep_to_one),
        cmocka_unit_test(the_level_with_most_votes_is_raced_also_by_one_who_cannot_vote),
        cmocka_unit_test(the_same_level_comes_again_for_the_host_or_for_most_people),
        cmocka_unit_test(the_tally_adds_up_by_key_and_a_smaller_team_is_scaled_up),
        cmocka_unit_test(a_host_of_protocol_1_keeps_what_it_cannot_see_but_gets_the_level_that_it_picks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
