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

static void client_open(void *client, int link) {
    ((RigClient *)client)->links[link].open = true;
    dispatch(&((RigClient *)client)->links[link], OPENED, REASON_LOST, (Bytes){0});
}

static void client_send(void *client, int link, Bytes packet, bool reliable) {
    (void)reliable;
    dispatch(&((RigClient *)client)->links[link], PACKET_UP, REASON_LOST, packet);
}

static void client_close(void *client, int link, Reason reason) {
    ((RigClient *)client)->links[link].open = false;
    dispatch(&((RigClient *)client)->links[link], CLOSED_BY_CLIENT, reason, (Bytes){0});
}

static void server_send(void *rig, void *const links[], int count, Bytes packet, bool reliable) {
    (void)rig, (void)reliable;
    for (int i = 0; i < count; i++) {
        REQUIRE(((RigLink *)links[i])->player);
        dispatch(links[i], PACKET_DOWN, REASON_LOST, packet);
    }
}

static void server_close(void *rig, void *link, Reason reason) {
    (void)rig;
    ((RigLink *)link)->player = NULL;
    dispatch(link, CLOSED_BY_HUB, reason, (Bytes){0});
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
    Player *player = link->player;
    link->player = NULL;
    if (player) hub_disconnect(link->client->rig->hub, player, reason);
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
    if (parcel.happening == PACKET_UP && link->player) hub_receive(rig->hub, link->player, packet);
    if (!link->open) return;
    if (parcel.happening == OPENED && !link->player) {
        link->player =
            hub_connect(rig->hub, link, (Endpoint){1 + (client == rig->clients), (uint16_t)number});
        session_link_opened(client->session, number);
    } else if (parcel.happening == PACKET_DOWN) {
        client->latest_link = number;
        session_receive(client->session, number, packet, rig_now_us(rig));
    } else if (parcel.happening == CLOSED_BY_HUB) {
        link->open = false;
        session_link_closed(client->session, number, parcel.reason);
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
        link->open = false;
    }
    session_destroy(client->session);
    client->session = session_create(
        &options, &(SessionNetwork){client, client_open, client_send, client_close}, rig_now_us(rig));
    /* The hub keeps the old connection, except for the one whose place here the new session takes. */
    disconnect(&client->links[0], REASON_LOST);
}

void rig_break(RigClient *client) {
    for (RigLink *link = client->links; link < client->links + SESSION_LINKS; link++) {
        if (link->player) dispatch(link, CLOSED_BY_HUB, REASON_LOST, (Bytes){0});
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
    if (options & 16) rig->settings.room_size = 2;
    if (options & 32) rig->settings.max_per_address = 1;
    if (options & 64) TEXT_COPY(rig->settings.password, "secret");
    rig->hub = hub_create(&rig->settings, &(HubServices){.context = rig, .save_race = save_race}, 1);
    hub_attach(rig->hub, &(HubNetwork){rig, server_send, server_close});
    hub_set_time(rig->hub, (HubTime){rig_now_us(rig) / 1000, 1700000000});
    offer_levels(rig->hub);
    for (RigClient *client = rig->clients; client < rig->clients + RIG_CLIENTS; client++) {
        client->rig = rig;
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
