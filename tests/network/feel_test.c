/* How a race looks from a client: instant input, one GO for all, smooth rivals and honest standings. */
#include <math.h>
#include <stdio.h>

#include "protocol/seal/envelope.h"
#include "tests/network/scenario.h"

static const Faults POOR = {.round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5};

TEST(a_key_press_shows_in_the_next_tick_at_any_ping) {
    for (uint32_t ping = 0; ping <= 800; ping += 400) {
        Net *net = corridor_net(40, settings_for(1));
        Client *client = net_join(net, (SessionOptions){0}, (Faults){.round_trip_ms = ping});
        tape_append(&client->script, (Input){0}, 1);
        RUN_UNTIL(net, client_tick(client) >= 60, 20);
        uint32_t pressed = client_tick(client);
        assert_int_equal(session_world(client->session)->velocity.x, 0);
        tape_append(&client->script, (Input){.accel = ACCEL_MAX}, 1000);
        uint64_t pressed_us = net->now_us;
        RUN_UNTIL(net, client_tick(client) > pressed, 1);
        assert_true(session_world(client->session)->velocity.x > 0);
        assert_in_range(net->now_us - pressed_us, 0, 40 * MS);
        net_destroy(net);
    }
}

TEST(everyone_sees_go_together) {
    Net *net = corridor_net(40, settings_for(2));
    Client *near = join_runner(net, "Near", (Faults){0});
    Client *far = join_runner(net, "Far", (Faults){.round_trip_ms = 400, .jitter_ms = 40});
    RUN_UNTIL(net, session_phase(near->session) == PHASE_COUNTDOWN, 20);
    uint64_t counting_us = net->now_us;
    RUN_UNTIL(net, client_tick(near) + client_tick(far) > 0, 5);
    assert_true(net->now_us - counting_us > 2950 * MS);
    net_run(net, 50 * MS);
    assert_true(client_tick(near) > 0 && client_tick(far) > 0);
    net_destroy(net);
}

TEST(a_hitch_moves_the_world_a_tenth_of_a_second_and_is_made_up_slowly) {
    Net *net = corridor_net(400, settings_for(2));
    Client *steady = join_runner(net, "Steady", (Faults){0}),
           *client = join_runner(net, "Hitch", (Faults){0});
    RUN_UNTIL(net, client_tick(client) >= 120, 20);
    uint32_t before = client_tick(client);
    client->frozen = true;
    net_run(net, 600 * MS);
    client->frozen = false;
    RUN_UNTIL(net, client_tick(client) > before, 1);
    assert_in_range(client_tick(client) - before, 5, 7);
    net_run(net, 10 * SECOND);
    assert_in_range(client_tick(steady) - client_tick(client), 15, 21); /* 30 ticks, less 2% of 600. */
    net_run(net, 20 * SECOND);
    assert_in_range(client_tick(steady) + 2 - client_tick(client), 0, 4);
    net_destroy(net);
}

typedef struct {
    SceneRacer last;
    bool seen;
    int wraps, respawns;
    uint64_t starved;
    float longest_delay_ms;
} Watch;

static void watch_rival(Client *client) {
    Watch *watch = client->notes;
    Scene scene;
    if (!session_scene(client->session, &scene) || session_phase(client->session) != PHASE_RACING) return;
    const SceneRacer *rival = &scene.racers[scene.racers[0].is_you];
    float dx = fabsf(rival->at.x - watch->last.at.x), dy = fabsf(rival->at.y - watch->last.at.y);
    if (watch->seen && watch->last.pose == POSE_DEAD && rival->pose != POSE_DEAD) {
        watch->respawns++;
    } else if (watch->seen) {
        /* A spring in a rush, shown at double pace, moves 0.7 in a frame; a slide would be several units. */
        assert_true(fminf(dx, fabsf(10 - dx)) < 0.5F && dy < 1);
        watch->wraps += dx > 5;
    }
    watch->last = *rival;
    watch->seen = true;
    /* A frame for which no newer position has come is held against the 1% instead. */
    NetworkReport report = session_network(client->session);
    if (report.rival_frames_starved == watch->starved)
        watch->longest_delay_ms = fmaxf(watch->longest_delay_ms, report.rival_delay_ms);
    watch->starved = report.rival_frames_starved;
}

TEST(rivals_are_smooth_and_close_behind_on_a_poor_link) {
    Watch watch = {0};
    uint64_t frames = 0, starved = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Net *net = net_create(settings_for(2), NULL, seed);
        Client *viewer = net_join(net, (SessionOptions){0}, POOR),
               *rival = net_join(net, (SessionOptions){0}, POOR);
        /* Some rivals race; the others run through the wall, and give up every few seconds. */
        for (int life = 0; seed % 2 && life < 40; life++) {
            tape_append(&rival->script, (Input){.accel = ACCEL_MAX}, 200);
            tape_append(&rival->script, (Input){.retry = true}, 1);
        }
        watch.seen = false;
        viewer->notes = &watch;
        viewer->on_frame = watch_rival;
        RUN_UNTIL(net, session_results(viewer->session), 200);
        frames += session_network(viewer->session).rival_frames;
        starved += session_network(viewer->session).rival_frames_starved;
        net_destroy(net);
    }
    printf("interpolated in %.2f%% of %llu frames, at most %.0f ms behind\n",
           100 - 100.0 * (double)starved / (double)frames, (unsigned long long)frames,
           watch.longest_delay_ms);
    assert_true(watch.wraps > 100 && watch.respawns > 50);
    assert_true(starved * 100 <= frames);
    assert_true(watch.longest_delay_ms <= 400);
}

TEST(standings_compare_equal_ticks_not_screen_positions) {
    Net *net = corridor_net(100, settings_for(2));
    Client *near = join_runner(net, "Near", (Faults){0});
    join_runner(net, "Far", (Faults){.round_trip_ms = 400});
    memset(near->script.packed.data, INPUT_NEUTRAL, 6);
    RUN_UNTIL(net, client_tick(near) >= 600, 30);
    Scene scene;
    assert_true(session_scene(near->session, &scene));
    scene_rank(&scene);
    const SceneRacer *you = &scene.racers[scene.focus], *far = &scene.racers[1 - scene.focus];
    assert_true(far->at.x < you->at.x);
    assert_int_equal(far->place, 1);
    assert_int_equal(you->place, 2);
    assert_in_range(far->gap, 5, 7);
    net_destroy(net);
}

TEST(the_overlay_measures_the_link) {
    Net *net = corridor_net(200, settings_for(1));
    Client *client =
        join_runner(net, "Runner", (Faults){.round_trip_ms = 200, .jitter_ms = 40, .loss_percent = 20});
    RUN_UNTIL(net, client_tick(client) >= 1800, 60);
    NetworkReport report = session_network(client->session);
    assert_in_range((int)report.ping_ms, 200, 300);
    assert_in_range((int)report.jitter_ms, 5, 40);
    assert_in_range((int)(report.loss * 100), 10, 30);
    assert_in_range((int)report.bytes_out_per_second - 30 * ENVELOPE_OVERHEAD, 500, 700);
    net_destroy(net);
}

TEST(a_late_joiner_watches_each_racers_true_world) {
    Net *net = net_create(settings_for(2), NULL, 3);
    for (int i = 0; i < 2; i++) net_join(net, (SessionOptions){0}, (Faults){0})->skill = SKILL_EASY;
    RUN_UNTIL(net, client_tick(&net->clients[0]) >= 400, 30);
    Client *late = net_join(net, (SessionOptions){0}, POOR);
    for (int seat = 0; seat < 2; seat++) {
        Scene scene;
        RUN_UNTIL(net, session_scene(late->session, &scene) && scene.focus == seat && scene.world->tick > 400,
                  5);
        const Client *racer = net->clients;
        while (!player_key_equal(&racer->options.identity.key, &scene.racers[seat].entrant->key)) racer++;
        World truth = world_start(scene.stage->level, scene.stage->rules);
        while (truth.tick < scene.world->tick)
            world_step(&truth, scene.stage->level, tape_at(&racer->played, truth.tick + 1));
        assert_int_equal(world_hash(scene.world), world_hash(&truth));
        assert_memory_equal(scene.world->coins_taken, truth.coins_taken, sizeof truth.coins_taken);
        session_watch_next(late->session, 1);
    }
    net_destroy(net);
}

TEST(a_finisher_can_watch_those_still_racing) {
    Net *net = corridor_net(20, settings_for(2));
    Client *first = join_runner(net, "First", POOR), *slow = join_runner(net, "Slow", POOR);
    memset(slow->script.packed.data + 100, INPUT_NEUTRAL, 500);
    RUN_UNTIL(net, client_tick(first) > 0 && !session_is_racing(first->session), 30);
    session_watch_next(first->session, 1);
    Scene scene;
    RUN_UNTIL(net, session_scene(first->session, &scene) && scene.world->tick > 650, 10);
    scene_rank(&scene);
    assert_string_equal(scene.racers[scene.focus].entrant->name, "Slow");
    assert_true(scene.window_open);
    assert_int_equal(scene.end_tick, client_tick(first) + FINISH_WINDOW_MIN);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_press_shows_in_the_next_tick_at_any_ping),
        cmocka_unit_test(everyone_sees_go_together),
        cmocka_unit_test(a_hitch_moves_the_world_a_tenth_of_a_second_and_is_made_up_slowly),
        cmocka_unit_test(rivals_are_smooth_and_close_behind_on_a_poor_link),
        cmocka_unit_test(standings_compare_equal_ticks_not_screen_positions),
        cmocka_unit_test(the_overlay_measures_the_link),
        cmocka_unit_test(a_late_joiner_watches_each_racers_true_world),
        cmocka_unit_test(a_finisher_can_watch_those_still_racing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
