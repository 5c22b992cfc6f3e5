#include "tests/fuzz/rig.h"

#include "shared/base/memory.h"
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/usual_hub.h"

enum { TICKS_PER_FRAME = 3, TICKS_MAX = 50 * TICKS_PER_SECOND, SHORT_TIME_LIMIT = 25 * TICKS_PER_SECOND };

/* The tower is won by doing nothing, and the course by holding right. */
static const char *const LEVELS[MODE_COUNT] = {
    "hoprace-level 1\nmode climb\nplatform 5 4 static crumbles 1\nsquirrel 9 2\ncoin 5 3\ncastle 5 9\n",
    "hoprace-level 1\nmode run\nstart 2 1\ngrid\n^..oC.F\n#######\n",
};

static const Seal IN_MEMORY;

typedef enum { OPENED, PACKET_UP, PACKET_DOWN, CLOSED_BY_CLIENT, CLOSED_BY_HUB } Happening;

/* Neither end may be called from within its own callbacks, so everything waits in line, its packet after it.
 */
typedef struct {
    Happening happening;
    RigLink *link;
    Reason reason;
    size_t size;
} Parcel;

static void dispatch(RigLink *link, Happening happening, Reason reason, Bytes packet) {
    Buffer *traffic = &link->client->rig->traffic;
    buffer_append(traffic, &(Parcel){happening, link, reason, packet.size}, sizeof(Parcel));
    buffer_append(traffic, packet.data, packet.size);
}

static Link *client_dial(Transport *transport) {
    RigClient *client = (RigClient *)transport;
    for (RigLink *link = client->links; link < client->links + SESSION_LINKS; link++) {
        if (link->client_end.owner) continue;
        dispatch(link, OPENED, REASON_LOST, (Bytes){0});
        return &link->client_end;
    }
    return NULL;
}

static void client_send(Link *link, Bytes packet, Delivery delivery) {
    (void)delivery;
    dispatch((RigLink *)link, PACKET_UP, REASON_LOST, packet);
}

static void client_close(Link *link, Reason reason) {
    link->owner = NULL;
    dispatch((RigLink *)link, CLOSED_BY_CLIENT, reason, (Bytes){0});
}

static RigLink *of_hub_end(Link *link) {
    REQUIRE(link->owner);
    return (RigLink *)(void *)((char *)link - offsetof(RigLink, hub_end));
}

static void hub_send(Link *link, Bytes packet, Delivery delivery) {
    (void)delivery;
    dispatch(of_hub_end(link), PACKET_DOWN, REASON_LOST, packet);
}

static void hub_close(Link *link, Reason reason) {
    dispatch(of_hub_end(link), CLOSED_BY_HUB, reason, (Bytes){0});
    link->owner = NULL;
}

static void report(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    (void)now_us;
    LinkEvent event = ((RigPort *)transport)->event;
    handler(context, &event);
    if (event.kind == LINK_CLOSED) event.link->owner = NULL;
}

static const TransportKind CLIENT_END = {
    .dial = client_dial, .receive = report, .send = client_send, .close = client_close};
static const TransportKind HUB_END = {.receive = report, .send = hub_send, .close = hub_close};

void rig_tell_hub(RigLink *link, LinkEvent event) {
    Rig *rig = link->client->rig;
    event.link = &link->hub_end;
    rig->port.event = event;
    if (event.link->owner || event.kind == LINK_OPENED) hub_receive(rig->hub, &rig->port.transport);
}

void rig_tell_session(RigLink *link, LinkEvent event) {
    RigClient *client = link->client;
    event.link = &link->client_end;
    client->port.event = event;
    if (event.link->owner) sessions_receive(&client->port.transport, rig_now_us(client->rig));
}

static void save_race(void *context, uint64_t ticket, const Replay *replay, Bytes file, bool is_private) {
    Rig *rig = context;
    Replay stored;
    Error error = {""};
    (void)is_private;
    bool sound = replay_decode(&stored, file, &error) && replay_verify(&stored, &error);
    fputs(error.text, stderr);
    REQUIRE(sound && stored.racer_count == replay->racer_count);
    replay_free(&stored);
    rig->save_ticket = ticket;
}

static void disconnect(RigLink *link, Reason reason) {
    rig_tell_hub(link, (LinkEvent){.kind = LINK_CLOSED, .reason = reason});
}

static void deliver(Rig *rig, Parcel parcel, Bytes packet) {
    RigLink *link = parcel.link;
    RigClient *client = link->client;
    int number = (int)(link - client->links);
    if (parcel.happening == CLOSED_BY_CLIENT) disconnect(link, client->cut_off ? REASON_LOST : parcel.reason);
    if (client->cut_off) return;
    if (packet.size > 0) {
        REQUIRE(message_kind(packet) < MESSAGE_KINDS);
        buffer_truncate(&client->latest[message_kind(packet)], 0);
        buffer_append(&client->latest[message_kind(packet)], packet.data, packet.size);
    }
    LinkEvent message = {.kind = LINK_MESSAGE, .message = packet};
    if (parcel.happening == PACKET_UP) rig_tell_hub(link, message);
    if (!link->client_end.owner) return;
    if (parcel.happening == OPENED && !link->hub_end.owner) {
        link->hub_end.peer = (Endpoint){ip_of_v4(1 + (client == rig->clients)), (uint16_t)number};
        rig_tell_hub(link, (LinkEvent){.kind = LINK_OPENED});
        rig_tell_session(link, (LinkEvent){.kind = LINK_OPENED});
    } else if (parcel.happening == PACKET_DOWN) {
        client->latest_link = number;
        rig_tell_session(link, message);
    } else if (parcel.happening == CLOSED_BY_HUB) {
        rig_tell_session(link, (LinkEvent){.kind = LINK_CLOSED, .reason = parcel.reason});
    }
}

static void deliver_all(Rig *rig) {
    Buffer traffic = rig->traffic;
    rig->traffic = (Buffer){0};
    Parcel parcel;
    for (size_t at = 0; at < traffic.size; at += sizeof parcel + parcel.size) {
        memcpy(&parcel, traffic.data + at, sizeof parcel);
        deliver(rig, parcel, (Bytes){traffic.data + at + sizeof parcel, parcel.size});
    }
    buffer_free(&traffic);
}

static Input steer(void *client, const Stage *stage, const World *world) {
    (void)stage, (void)world;
    return ((RigClient *)client)->held;
}

/* Asks all that a frame of the game asks. */
static void look_at(Session *session) {
    Scene scene;
    if (session_scene(session, &scene)) {
        scene_rank(&scene);
        REQUIRE(scene.focus >= 0 && scene.focus < scene.racer_count && scene.world);
    }
    session_self(session);
    session_own_result(session);
    session_seconds_to_start(session);
    session_network(session);
    REQUIRE(session_phase(session) < PHASE_COUNT);
}

uint64_t rig_now_us(const Rig *rig) {
    return 1000000 + rig->tick * 1000000 / TICKS_PER_SECOND;
}

void rig_wait(Rig *rig, unsigned frames) {
    for (; frames > 0 && rig->tick < TICKS_MAX; frames--) {
        for (RigClient *client = rig->clients; client < rig->clients + RIG_CLIENTS; client++) {
            session_advance(client->session, rig_now_us(rig), steer, client);
            if (!rig->headless) look_at(client->session);
        }
        deliver_all(rig);
        for (int i = 0; i < TICKS_PER_FRAME; i++) {
            rig->tick++;
            hub_set_time(rig->hub, (HubTime){rig_now_us(rig) / 1000, 1700000000});
            hub_tick(rig->hub);
        }
        deliver_all(rig);
    }
}

void rig_restart(RigClient *client, const char *room, const char *password) {
    Rig *rig = client->rig;
    uint8_t seed[IDENTITY_SEED_SIZE] = {(uint8_t)(client - rig->clients)};
    SessionOptions options = {.identity = identity_from_seed(seed),
                              .name = "Pip",
                              .bot = seed[0] == 2,
                              .headless = rig->headless,
                              .room = room,
                              .password = password};
    for (RigLink *link = client->links; link < client->links + SESSION_LINKS; link++) {
        link->client = client;
        link->client_end.seal = link->hub_end.seal = &IN_MEMORY;
        link->client_end.transport = &client->port.transport;
        link->hub_end.transport = &rig->port.transport;
    }
    size_t sent_before = rig->traffic.size;
    session_destroy(client->session);
    buffer_truncate(&rig->traffic, sent_before); /* A killed program says no goodbye. */
    client->session = session_create(&options, &client->port.transport, rig_now_us(rig));
    /* The hub keeps the old connection, except for the one whose place here the new session takes. */
    disconnect(&client->links[0], REASON_LOST);
}

void rig_break(RigClient *client) {
    for (RigLink *link = client->links; link < client->links + SESSION_LINKS; link++) {
        if (link->hub_end.owner) dispatch(link, CLOSED_BY_HUB, REASON_LOST, (Bytes){0});
        disconnect(link, REASON_LOST);
    }
}

static void offer_levels(Hub *hub) {
    Stage *stages[MODE_COUNT];
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        LevelOrigin origin = origin_of_file(mode, MODE_NAMES[mode]);
        Level *level = level_parse(bytes_of_text(LEVELS[mode]), "level", &(Error){""});
        stages[mode] = stage_create(level, &origin, RULES_RACE, SHORT_TIME_LIMIT);
    }
    hub_set_levels(hub, stages, MODE_COUNT);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) stage_release(stages[mode]);
}

void rig_open(Rig *rig, uint8_t options, bool headless) {
    Mode mode = options & 1;
    *rig = (Rig){.settings = usual_hub_settings(), .headless = headless};
    rig->settings.grace_seconds = rig->settings.ready_wait_seconds = 1;
    rig->settings.room = (RoomSettings){.level = origin_of_file(mode, MODE_NAMES[mode]),
                                        .rules = options >> 1 & 1,
                                        .bots = options >> 2 & 1,
                                        .cup_races = options & 8 ? 2 : 0};
    if ((options & 48) == 48) /* The two limits together stand for a party, on a level that has gates. */
        rig->settings.room =
            (RoomSettings){.level = {.source = SOURCE_SEED, .mode = mode, .length = LENGTH_SHORT},
                           .rules = RULES_PARTY,
                           .bots = 2};
    if ((options & 48) == 16) rig->settings.room_size = 2;
    if ((options & 48) == 32) rig->settings.max_per_address = 1;
    if (options & 64) TEXT_COPY(rig->settings.password, "secret");
    rig->hub = hub_create(&rig->settings, &(HubServices){.context = rig, .save_race = save_race}, 1);
    rig->port.transport.kind = &HUB_END;
    hub_set_time(rig->hub, (HubTime){rig_now_us(rig) / 1000, 1700000000});
    offer_levels(rig->hub);
    for (RigClient *client = rig->clients; client < rig->clients + RIG_CLIENTS; client++) {
        client->rig = rig;
        client->port.transport.kind = &CLIENT_END;
        rig_restart(client, NULL, rig->settings.password);
    }
}

void rig_close(Rig *rig) {
    hub_stop(rig->hub);
    hub_destroy(rig->hub);
    for (RigClient *client = rig->clients; client < rig->clients + RIG_CLIENTS; client++) {
        session_destroy(client->session);
        for (size_t kind = 0; kind < COUNT_OF(client->latest); kind++) buffer_free(&client->latest[kind]);
    }
    buffer_free(&rig->traffic);
}
