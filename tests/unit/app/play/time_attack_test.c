/* A player's runs in a time attack, against the real hub on the virtual network. */
#include "client/play/time_attack.h"
#include "tests/network/scenario.h"

/* Long enough for a run to travel in two pieces. */
enum { COLUMNS = 50 };

typedef struct {
    TimeAttack attack;
    Input held;
    Scene scene;
    uint64_t last_us;
} AttackingPlayer;

static void play_frame(Client *client) {
    AttackingPlayer *player = client->notes;
    Intent intent = {player->held, player->held, false};
    time_attack_advance(&player->attack, client->session, client->net->now_us - player->last_us, &intent);
    player->last_us = client->net->now_us;
    if (session_scene(client->session, &player->scene))
        time_attack_show(&player->attack, client->session, &player->scene);
}

/* Its first run stands still. */
static Client *start_attack(AttackingPlayer *player, Faults faults) {
    HubSettings settings = settings_for(1);
    settings.room.programme.attack_minutes = 1;
    Net *net = corridor_net(COLUMNS, settings);
    Client *client = join_waiter(net, "Player", (Faults){0});
    client->faults = faults;
    tape_truncate(&client->script, 0);
    tape_append(&client->script, (Input){0}, TIME_LIMIT_USUAL);
    client->notes = player;
    client->on_frame = play_frame;
    client_ask(client, (Request){.kind = REQUEST_START});
    RUN_UNTIL(net, player->attack.running, 10);
    net_run(net, 2 * SECOND);
    return client;
}

static uint32_t quickest_tick(const Client *client) {
    Tape right = {0};
    tape_append(&right, (Input){.accel = ACCEL_MAX}, 20 * COLUMNS);
    uint32_t tick = client_offline(client, &right).finish_tick;
    tape_free(&right);
    return tick;
}

TEST(retry_starts_afresh_and_the_best_run_counts_whatever_the_network) {
    AttackingPlayer player = {0};
    Client *client =
        start_attack(&player, (Faults){.round_trip_ms = 300, .jitter_ms = 50, .loss_percent = 5});
    Net *net = client->net;
    player.held = (Input){.retry = true};
    net_run(net, 2 * SECOND);
    assert_in_range(player.scene.world->tick, 80, 100); /* Holding the key restarts once. */
    player.held = (Input){.accel = ACCEL_MAX};
    RUN_UNTIL(net, session_self(client->session)->best_tick, 20);
    assert_true(player.scene.attack->runs[0].tick > quickest_tick(client));

    RUN_UNTIL(net, player.scene.attack->runs[0].tick == quickest_tick(client), 25); /* With no key pressed. */
    RUN_UNTIL(net, player.scene.attack->ticks_left == 0, 30);
    RUN_UNTIL(net, session_own_result(client->session), 2);
    assert_int_equal(session_own_result(client->session)->outcome.finish_tick, quickest_tick(client));
    time_attack_free(&player.attack);
    net_destroy(net);
}

TEST(nobody_waits_for_one_who_has_stopped) {
    AttackingPlayer player = {0};
    Client *client = start_attack(&player, (Faults){0});
    time_attack_give_up(&player.attack, client->session);
    RUN_UNTIL(client->net, session_own_result(client->session), 2);
    assert_false(player.attack.running);
    time_attack_free(&player.attack);
    net_destroy(client->net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retry_starts_afresh_and_the_best_run_counts_whatever_the_network),
        cmocka_unit_test(nobody_waits_for_one_who_has_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
