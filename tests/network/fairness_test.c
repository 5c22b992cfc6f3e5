/* The headline: on any link, a racer's result is what their inputs give offline. */
#include "tests/network/scenario.h"

enum { RACES = 1000, RACERS = 2 };

static Faults worst_link(Rng *rng) {
    return (Faults){.round_trip_ms = 400,
                    .jitter_ms = 100,
                    .loss_percent = 25,
                    .duplicate_percent = 5,
                    .blackout_ms = 3000,
                    .blackout_every_ms = 13000,
                    .first_blackout_ms = rng_below(rng, 13000),
                    .drift_ppm = rng_between(rng, -500, 500)};
}

static Faults any_link(Rng *rng) {
    Faults faults = worst_link(rng);
    faults.round_trip_ms = rng_below(rng, 401);
    faults.jitter_ms = rng_below(rng, 101);
    faults.loss_percent = rng_below(rng, 26);
    faults.blackout_ms = rng_below(rng, 3001);
    faults.blackout_every_ms += rng_below(rng, 10000);
    return faults;
}

static bool has_ended(const Net *net) {
    for (int i = 0; i < net->client_count; i++) {
        const Session *session = net->clients[i].session;
        if (!session_is_over(session) && !session_results(session)) return false;
    }
    return true;
}

static void race_on_bad_links(uint64_t seed) {
    Rng rng = {seed};
    HubSettings settings = settings_for(RACERS);
    settings.room.level.mode = (Mode)(seed % MODE_COUNT);
    Net *net = net_create(settings, NULL, seed);
    for (int i = 0; i < RACERS; i++) {
        Client *client = net_join(net, (SessionOptions){.name = "Racer", .headless = true},
                                  i ? any_link(&rng) : worst_link(&rng));
        client->frame_us = SECOND / 30;
    }
    while (!has_ended(net) && net->now_us < 240 * SECOND) net_run(net, SECOND);

    for (int i = 0; i < RACERS; i++) {
        const Client *client = &net->clients[i];
        if (client_tick(client) == 0)
            fail_msg("seed %d, racer %d did not start. %s", (int)seed, i, session_problem(client->session));
        assert_fair_result(client);
    }
    assert_int_equal(hub_counters(net->hub).corrections, 0);
    net_destroy(net);
}

TEST(results_equal_the_offline_simulation_on_the_worst_links) {
    for (uint64_t seed = 1; seed <= RACES; seed++) race_on_bad_links(seed);
}

TEST(one_tick_of_skill_beats_any_ping) {
    Rng rng = {1};
    Net *net = corridor_net(40, settings_for(2));
    Client *far = join_runner(net, "Far", worst_link(&rng)), *near = join_runner(net, "Near", (Faults){0});
    near->script.packed.data[0] = INPUT_NEUTRAL;
    RUN_UNTIL(net, has_ended(net), 90);
    const Outcome *first = &session_own_result(far->session)->outcome,
                  *second = &session_own_result(near->session)->outcome;
    assert_int_equal(first->place, 1);
    assert_int_equal(second->place, 2);
    assert_int_equal(second->finish_tick, first->finish_tick + 1);
    net_destroy(net);
}

TEST(the_frame_rate_changes_nothing) {
    static const uint32_t rates[] = {30, 60, 144, 240};
    Net *net = corridor_net(20, settings_for(4));
    for (int i = 0; i < 4; i++)
        join_runner(net, "Runner", (Faults){.round_trip_ms = 50})->frame_us = SECOND / rates[i];
    RUN_UNTIL(net, has_ended(net), 30);
    for (int i = 0; i < 4; i++) {
        assert_fair_result(&net->clients[i]);
        assert_int_equal(session_own_result(net->clients[i].session)->outcome.place, 1);
    }
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tick_of_skill_beats_any_ping),
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(results_equal_the_offline_simulation_on_the_worst_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
