#include "tests/network/net.h"

#include "protocol/seal/sealer.h"
#include "shared/base/memory.h"
#include "shared/formats/level_text.h"
#include "tests/unit/check.h"

enum { FIRST_RETRY_US = 500 * MS, HALF_OPEN_US = 3500 * MS, CLOCK_START_US = 1000 * SECOND };

typedef struct {
    Link link;
    Circuit *circuit;
    bool open;
} CircuitEnd;

/* One ENet connection. */
struct Circuit {
    Client *client;
    CircuitEnd client_end, hub_end;
    bool cut;
    uint64_t reliable_due_us[2]; /* Reliable packets keep their order, down and up. */
    Circuit *next;
};

typedef struct Datagram {
    uint64_t due_us;
    LinkEventKind kind;
    Circuit *circuit;
    Reason reason;
    uint8_t *data;
    size_t size;
} Datagram;

static bool is_lost(Client *client, uint64_t at_us) {
    const Faults *faults = &client->faults;
    uint64_t ms = at_us / MS;
    bool blackout = faults->blackout_ms && ms >= faults->first_blackout_ms &&
                    (ms - faults->first_blackout_ms) % faults->blackout_every_ms < faults->blackout_ms;
    return rng_percent(&client->net->rng, faults->loss_percent) || blackout || at_us < client->dark_until_us;
}

static uint64_t arrival(Client *client, uint64_t sent_us) {
    return sent_us + client->faults.round_trip_ms * MS / 2 +
           rng_below(&client->net->rng, client->faults.jitter_ms * MS + 1);
}

/* ENet sends again after a delay that doubles each time. */
static uint64_t reliable_arrival(Client *client, uint64_t sent_us) {
    for (uint64_t delay_us = FIRST_RETRY_US; delay_us < 100 * SECOND && is_lost(client, sent_us);
         delay_us *= 2)
        sent_us += delay_us;
    return arrival(client, sent_us);
}

/* The queue is kept with the earliest last. */
static void enqueue(DatagramQueue *queue, Datagram datagram) {
    datagram.data = memory_copy(datagram.data, datagram.size);
    if (queue->count % 64 == 0)
        queue->items = memory_resize(queue->items, queue->count + 64, sizeof(Datagram));
    size_t at = queue->count++;
    for (; at > 0 && queue->items[at - 1].due_us <= datagram.due_us; at--)
        queue->items[at] = queue->items[at - 1];
    queue->items[at] = datagram;
}

static bool dequeue(DatagramQueue *queue, uint64_t now_us, Datagram *datagram) {
    if (queue->count == 0 || queue->items[queue->count - 1].due_us > now_us) return false;
    *datagram = queue->items[--queue->count];
    return true;
}

static void queue_free(DatagramQueue *queue) {
    for (Datagram datagram; dequeue(queue, UINT64_MAX, &datagram);) free(datagram.data);
    free(queue->items);
}

static void transmit(Datagram datagram, bool up, bool reliable) {
    Client *client = datagram.circuit->client;
    Net *net = client->net;
    DatagramQueue *queue = up ? &net->inbound : &client->inbound;
    if (reliable) {
        uint64_t *due_us = &datagram.circuit->reliable_due_us[up],
                 next_us = reliable_arrival(client, net->now_us);
        datagram.due_us = *due_us = next_us > *due_us ? next_us : *due_us;
        enqueue(queue, datagram);
        return;
    }
    for (int copies = 1 + rng_percent(&net->rng, client->faults.duplicate_percent); copies > 0; copies--) {
        datagram.due_us = arrival(client, net->now_us);
        if (!is_lost(client, net->now_us)) enqueue(queue, datagram);
    }
}

static Datagram packet_on(Circuit *circuit, Bytes packet) {
    assert_in_range(packet.size, 1, 1172); /* Any larger, and ENet would send it reliably. */
    return (Datagram){
        .kind = LINK_MESSAGE, .circuit = circuit, .data = (uint8_t *)packet.data, .size = packet.size};
}

/* ENet's handshake: a connect, a verification that is repeated until acknowledged, and that acknowledgement.
 */
static Link *client_dials(Transport *transport) {
    Client *client = (Client *)transport;
    Net *net = client->net;
    Circuit *circuit = NEW(Circuit);
    *circuit = (Circuit){.client = client,
                         .client_end = {{.transport = transport}, circuit, true},
                         .hub_end = {{.transport = &net->transport}, circuit, false},
                         .next = net->circuits};
    net->circuits = circuit;
    uint64_t asked_us = reliable_arrival(client, net->now_us);
    for (uint64_t waited_us = 0; waited_us < HALF_OPEN_US; waited_us = 2 * waited_us + FIRST_RETRY_US) {
        if (is_lost(client, asked_us + waited_us)) continue;
        uint64_t verified_us = arrival(client, asked_us + waited_us);
        enqueue(&client->inbound, (Datagram){.due_us = verified_us, .circuit = circuit});
        if (is_lost(client, verified_us)) continue;
        enqueue(&net->inbound, (Datagram){.due_us = arrival(client, verified_us), .circuit = circuit});
        break;
    }
    return &circuit->client_end.link;
}

static void send_from_end(Link *link, Bytes packet, Delivery delivery) {
    Circuit *circuit = ((CircuitEnd *)link)->circuit;
    Client *client = circuit->client;
    bool up = link == &circuit->client_end.link;
    Buffer copy = {0};
    buffer_append(&copy, packet.data, packet.size);
    if (client->on_wire) client->on_wire(client, up, &copy);
    transmit(packet_on(circuit, buffer_bytes(&copy)), up, delivery == SEND_RELIABLY);
    buffer_free(&copy);
}

static void close_end(Link *link, Reason reason) {
    CircuitEnd *end = (CircuitEnd *)link;
    bool up = end == &end->circuit->client_end;
    end->open = false;
    transmit((Datagram){.kind = LINK_CLOSED, .circuit = end->circuit, .reason = reason}, up,
             !up && reason != REASON_LOST);
}

static void deliver(const Datagram *datagram, CircuitEnd *end, LinkHandler *handler, void *context) {
    if (end->circuit->cut || !end->open) return;
    end->open = datagram->kind != LINK_CLOSED;
    handler(context,
            &(LinkEvent){
                datagram->kind, &end->link, {datagram->data, datagram->size}, .reason = datagram->reason});
}

static void client_receives(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    (void)now_us;
    Client *client = (Client *)transport;
    for (Datagram datagram; dequeue(&client->inbound, client->net->now_us, &datagram); free(datagram.data))
        deliver(&datagram, &datagram.circuit->client_end, handler, context);
}

static void hub_receives(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    (void)now_us;
    Net *net = (Net *)transport;
    for (Datagram datagram; dequeue(&net->inbound, net->now_us, &datagram); free(datagram.data)) {
        Circuit *circuit = datagram.circuit;
        if (datagram.kind == LINK_OPENED) {
            circuit->hub_end.open = circuit->client_end.open;
            circuit->hub_end.link.peer = (Endpoint){ip_of_v4(circuit->client->ip), 1};
        }
        deliver(&datagram, &circuit->hub_end, handler, context);
    }
}

static void keep(Transport *transport) {
    (void)transport;
}

static const TransportKind CLIENT_END = {.dial = client_dials,
                                         .receive = client_receives,
                                         .send = send_from_end,
                                         .close = close_end,
                                         .destroy = keep};
static const TransportKind HUB_END = {.receive = hub_receives, .send = send_from_end, .close = close_end};

static void keep_replay(void *context, uint64_t ticket, const Replay *replay, Bytes file, bool private_room) {
    (void)replay, (void)private_room;
    Net *net = context;
    net->last_ticket = ticket;
    buffer_truncate(&net->last_replay, 0);
    buffer_append(&net->last_replay, file.data, file.size);
}

Net *net_create(HubSettings settings, const char *level_text, uint64_t seed) {
    Net *net = NEW(Net);
    Stage *stage = NULL;
    if (level_text) {
        Error error;
        Level *level = level_parse(bytes_of_text(level_text), "test.level", &error);
        if (!level) fail_msg("%s", error.text);
        settings.room.level = origin_of_file(level->mode, "test.level");
        stage = stage_create(level, &settings.room.level, RULES_RACE, TIME_LIMIT_USUAL);
    }
    net->rng = (Rng){seed};
    net->hub = hub_create(&settings, &(HubServices){.context = net, .save_race = keep_replay}, seed);
    net->transport.kind = &HUB_END;
    net->identity = identity_from_seed((uint8_t[IDENTITY_SEED_SIZE]){0xFF});
    net->sealer = sealer_for_server(&net->transport, &net->identity, hub_allows_handshake, net->hub);
    hub_set_levels(net->hub, &stage, stage != NULL);
    stage_release(stage);
    return net;
}

void net_destroy(Net *net) {
    hub_destroy(net->hub);
    transport_destroy(net->sealer);
    for (Client *client = net->clients; client < net->clients + net->client_count; client++) {
        client_kill(client);
        transport_destroy(client->tap.sealer);
        queue_free(&client->inbound);
        tape_free(&client->played);
        tape_free(&client->script);
    }
    queue_free(&net->inbound);
    for (Circuit *circuit = net->circuits, *next; circuit; circuit = next) {
        next = circuit->next;
        free(circuit);
    }
    buffer_free(&net->last_replay);
    free(net);
}

uint64_t client_clock(const Client *client) {
    int64_t now_us = (int64_t)client->net->now_us;
    return (uint64_t)(CLOCK_START_US + now_us + now_us * client->faults.drift_ppm / SECOND) +
           client->ip * 7919;
}

Client *net_join(Net *net, SessionOptions options, Faults faults) {
    uint8_t seed[IDENTITY_SEED_SIZE] = {(uint8_t)net->client_count};
    Client *client = &net->clients[net->client_count++];
    options.identity = identity_from_seed(seed);
    *client = (Client){.transport.kind = &CLIENT_END,
                       .faults = faults,
                       .frame_us = SECOND / 60,
                       .skill = SKILL_HARD,
                       .net = net,
                       .options = options,
                       .ip = (uint32_t)net->client_count,
                       .next_frame_us = net->now_us + rng_below(&net->rng, SECOND / 60)};
    tap_open(client);
    client_restart(client);
    return client;
}

void client_change_port(Client *client) {
    for (Circuit *circuit = client->net->circuits; circuit; circuit = circuit->next)
        circuit->cut |= circuit->client == client;
}

static void drop_pilot(Client *client) {
    pilot_destroy(client->pilot);
    client->pilot = NULL;
}

void client_kill(Client *client) {
    client_change_port(client);
    drop_pilot(client);
    session_destroy(client->session);
    client->session = NULL;
}

void client_restart(Client *client) {
    client_kill(client);
    client->session = session_create(&client->options, client->tap.sealer, client_clock(client));
}

static Input steer(void *context, const Stage *stage, const World *world) {
    Client *client = context;
    bool scripted = tape_ticks(&client->script) > 0;
    if (!client->pilot && !scripted)
        client->pilot = pilot_create(stage->level, client->skill, rng_next(&client->net->rng));
    Input input = scripted ? tape_at(&client->script, world->tick + 1) : pilot_steer(client->pilot, world);
    tape_truncate(&client->played, world->tick);
    tape_append(&client->played, (Input){0}, world->tick - tape_ticks(&client->played));
    tape_append(&client->played, input, 1);
    return input;
}

static void run_frame(Client *client) {
    Session *session = client->session;
    sessions_receive(client->tap.sealer, client_clock(client));
    unsigned news = session_take_news(session);
    if (news & NEWS_LINEUP) drop_pilot(client);
    /* It readies up for one race; a test that wants another asks for it. */
    if (!client->stays_unready && session_phase(session) == PHASE_LOBBY && !session_lineup(session))
        session_set_ready(session, true);
    session_advance(session, client_clock(client), steer, client);
    client->news |= news | session_take_news(session);
    if (client->on_frame) client->on_frame(client);
}

static void run_tick(Net *net) {
    net->ticks++;
    if (net->now_us < net->stalled_until_us) return;
    hub_set_time(net->hub,
                 (HubTime){(CLOCK_START_US + net->now_us) / MS, 1798156800 + (int64_t)net->now_us / SECOND});
    hub_receive(net->hub, net->sealer);
    hub_tick(net->hub);
}

void net_run(Net *net, uint64_t duration_us) {
    for (uint64_t end_us = net->now_us + duration_us;;) {
        uint64_t next_us = net->ticks * SECOND / TICKS_PER_SECOND;
        Client *next = NULL;
        for (Client *client = net->clients; client < net->clients + net->client_count; client++) {
            if (client->next_frame_us >= next_us) continue;
            next_us = client->next_frame_us;
            next = client;
        }
        net->now_us = next_us < end_us ? next_us : end_us;
        if (next_us > end_us) return;
        if (!next) run_tick(net);
        if (next) next->next_frame_us += next->frame_us;
        if (next && next->session && !next->frozen) run_frame(next);
    }
}
