#include "tests/network/scenario.h"

#include "tests/usual_hub.h"

uint32_t client_tick(const Client *client) {
    const World *world = session_world(client->session);
    return world ? world->tick : 0;
}

Outcome client_offline(const Client *client, const Tape *inputs) {
    const Stage *stage = session_lineup(client->session)->stage;
    World world = world_start(stage->level, stage->rules);
    for (uint32_t tick = 1; tick <= tape_ticks(inputs); tick++)
        world_step(&world, stage->level, tape_at(inputs, tick));
    return outcome_of(&world);
}

void assert_fair_result(const Client *client) {
    const Result *result = session_own_result(client->session);
    assert_non_null(result);
    Outcome offline = client_offline(client, tape_ticks(&client->script) ? &client->script : &client->played);
    assert_int_equal(result->corrections, 0);
    assert_int_equal(result->outcome.finish_tick, offline.finish_tick);
    assert_int_equal(result->outcome.score, offline.score);
    assert_int_equal(result->outcome.deaths, offline.deaths);
}

Net *corridor_net(int columns, HubSettings settings) {
    Buffer text = {0};
    buffer_printf(&text, "hoprace-level 1\nmode run\nstart 0.5 1\ngrid\n");
    memset(buffer_extend(&text, (size_t)columns - 1), '.', (size_t)columns - 1);
    buffer_printf(&text, "F\n");
    memset(buffer_extend(&text, (size_t)columns), '#', (size_t)columns);
    Net *net = net_create(settings, buffer_text(&text), 1);
    buffer_free(&text);
    return net;
}

HubSettings settings_for(int players) {
    HubSettings settings = usual_hub_settings();
    settings.min_players = players;
    settings.room.level.length = LENGTH_SHORT;
    return settings;
}

Client *join_runner(Net *net, const char *name, Faults faults) {
    Client *client = net_join(net, (SessionOptions){.name = name}, faults);
    tape_append(&client->script, (Input){.accel = ACCEL_MAX}, TIME_LIMIT_USUAL);
    return client;
}

Client *join_waiter(Net *net, const char *name, Faults faults) {
    Client *client = join_runner(net, name, faults);
    client->stays_unready = true;
    RUN_UNTIL(net, session_self(client->session), 2);
    return client;
}

Client *join_old_waiter(Net *net, const char *name) {
    Client *client =
        net_join(net, (SessionOptions){.name = name, .newest_protocol = PROTOCOL_1}, (Faults){0});
    tape_append(&client->script, (Input){.accel = ACCEL_MAX}, TIME_LIMIT_USUAL);
    client->stays_unready = true;
    RUN_UNTIL(net, session_self(client->session), 2);
    return client;
}

void client_ask(Client *client, Request request) {
    request.race_number = session_race_number(client->session);
    session_request(client->session, &request);
    net_run(client->net, 500 * MS);
}

void race_once(Net *net) {
    for (Client *client = net->clients; client < net->clients + net->client_count; client++)
        if (client->session) session_set_ready(client->session, true);
    net->clients[0].news = 0;
    RUN_UNTIL(net, net->clients[0].news & NEWS_RESULTS, 700);
    net_run(net, 500 * MS);
}

bool client_has_read(const Client *client, const char *text) {
    const ChatLine *line;
    for (int age = 0; (line = session_chat(client->session, age)); age++)
        if (strstr(line->text, text)) return true;
    return false;
}
