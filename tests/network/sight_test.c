/* What a player is told of rivals who are near, and of those who are not. */
#include <math.h>

#include "protocol/seal/envelope.h"
#include "tests/network/scenario.h"

enum { ENET_HEADERS = 10 };

typedef struct {
    size_t snapshots, bytes;
    int heard[RACERS_MAX];
} Hearing;

static bool count_snapshot(Client *client, Bytes packet) {
    Hearing *hearing = client->notes;
    Snapshot snapshot = {0};
    if (message_kind(packet) != MESSAGE_SNAPSHOT) return true;
    assert_true(message_decode(packet, PROTOCOL_VERSION, &snapshot));
    hearing->snapshots++;
    hearing->bytes += packet.size + ENVELOPE_OVERHEAD + ENET_HEADERS;
    for (int seat = 0; seat < snapshot.racer_count; seat++)
        hearing->heard[seat] += snapshot_shows(&snapshot, seat);
    return true;
}

/* Racer n waits n times `stagger` ticks, and then runs. */
static Net *staggered_race(int racers, uint32_t stagger, int viewer) {
    HubSettings settings = settings_for(racers);
    settings.room_size = RACERS_MAX;
    Net *net = corridor_net(400, settings);
    for (int i = 0; i < racers; i++) {
        Client *client = net_join(net, (SessionOptions){.headless = i != viewer}, (Faults){0});
        tape_append(&client->script, (Input){0}, 1 + stagger * (uint32_t)i);
        tape_append(&client->script, (Input){.accel = ACCEL_MAX}, TIME_LIMIT_USUAL);
    }
    RUN_UNTIL(net, client_tick(&net->clients[viewer]) > stagger * (uint32_t)racers + 120, 60);
    return net;
}

static Hearing listen_for(Client *viewer, uint64_t duration_us, Scene *scene) {
    Hearing hearing = {0};
    viewer->notes = &hearing;
    viewer->on_receive = count_snapshot;
    net_run(viewer->net, duration_us);
    viewer->on_receive = NULL;
    assert_true(session_scene(viewer->session, scene));
    scene_rank(scene);
    return hearing;
}

/* Its number in staggered_race(). */
static int number_of(const Net *net, const SceneRacer *racer) {
    int number = 0;
    while (!player_key_equal(&net->clients[number].options.identity.key, &racer->entrant->key)) number++;
    return number;
}

TEST(everyone_on_the_screen_of_a_room_of_16_is_in_every_snapshot) {
    Scene scene;
    Net *net = staggered_race(16, 8, 0);
    Hearing hearing = listen_for(&net->clients[0], (uint64_t)2 * SECOND, &scene);
    for (int seat = 0; seat < 16; seat++) {
        assert_int_equal(hearing.heard[seat], hearing.snapshots);
        assert_true(scene.racers[seat].haze == 0);
    }
    net_destroy(net);
}

TEST(a_room_of_64_is_light_and_its_places_and_gaps_are_right) {
    enum { STAGGER = 9, VIEWER = 40 };
    Scene scene;
    Net *net = staggered_race(RACERS_MAX, STAGGER, VIEWER);
    Hearing hearing = listen_for(&net->clients[VIEWER], (uint64_t)2 * SECOND, &scene);
    assert_true(hearing.bytes / 2 <= 2500);
    int hazy = 0;
    for (int seat = 0; seat < RACERS_MAX; seat++) {
        const SceneRacer *racer = &scene.racers[seat];
        int number = number_of(net, racer);
        assert_int_equal(racer->place, number + 1);
        assert_true(abs(racer->gap - (VIEWER - number) * STAGGER) <= 1);
        assert_true(hearing.heard[seat] >= (abs(number - VIEWER) <= 3 ? 40 : 5));
        assert_true(racer->haze == (hearing.heard[seat] < 40));
        hazy += racer->haze == 1;
    }
    assert_int_equal(hazy, RACERS_MAX - 12);
    net_destroy(net);
}

TEST(a_rival_who_comes_into_view_is_there_whole_and_smooth) {
    Scene scene;
    Net *net = corridor_net(400, settings_for(12));
    Client *viewer = net_join(net, (SessionOptions){0}, (Faults){.round_trip_ms = 150, .jitter_ms = 30});
    tape_append(&viewer->script, (Input){0}, 600);
    tape_append(&viewer->script, (Input){.accel = ACCEL_MAX}, TIME_LIMIT_USUAL);
    for (int i = 1; i < 12; i++) {
        Client *client = net_join(net, (SessionOptions){.headless = true}, (Faults){0});
        tape_append(&client->script, (Input){.accel = ACCEL_MAX}, 500 + 100 * (uint32_t)(i / 10));
        for (int tap = 0; tap < 100; tap++) { /* Waits there, but is not idle. */
            tape_append(&client->script, (Input){0}, 59);
            tape_append(&client->script, (Input){.jump = true}, 1);
        }
    }
    bool was_hazy = false;
    RUN_UNTIL(net, client_tick(viewer) > 0, 10);
    while (client_tick(viewer) < 1300) {
        listen_for(viewer, (uint64_t)16 * MS, &scene);
        for (const SceneRacer *racer = scene.racers; racer < scene.racers + scene.racer_count; racer++) {
            was_hazy |= racer->haze == 1;
            assert_true(racer->haze == 0 || fabsf(racer->at.x - scene.racers[scene.focus].at.x) > 10);
        }
    }
    assert_true(was_hazy);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_on_the_screen_of_a_room_of_16_is_in_every_snapshot),
        cmocka_unit_test(a_room_of_64_is_light_and_its_places_and_gaps_are_right),
        cmocka_unit_test(a_rival_who_comes_into_view_is_there_whole_and_smooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
