/* The real hub and real sessions, joined by seeded faulty links on a virtual clock. */
#pragma once

#include "client/session/session.h"
#include "protocol/message.h"
#include "server/hub/hub.h"
#include "shared/base/rng.h"

enum { MS = 1000, SECOND = 1000000, CLIENTS_MAX = 80 };

/* {0} is a perfect link. */
typedef struct {
    uint32_t round_trip_ms;
    uint32_t jitter_ms; /* Up to this much more, each way, which also reorders. */
    uint32_t loss_percent, duplicate_percent;
    uint32_t blackout_ms, blackout_every_ms, first_blackout_ms;
    int32_t drift_ppm; /* Of the client's clock. */
} Faults;

typedef struct Net Net;
typedef struct Client Client;
typedef struct Circuit Circuit;

typedef struct {
    struct Datagram *items;
    size_t count;
} DatagramQueue;

/* Lets a test at the messages between a client's session and its sealer. */
typedef struct {
    TransportKind kind; /* Stands in for the sealer's own. */
    const TransportKind *sealer_kind;
    Transport *sealer;
    Link *last_used;
    Bytes handed;
    LinkHandler *handler;
    void *context;
} Tap;

struct Client {
    Transport transport; /* The faulty one. */

    /* A test may set these, before net_run() or between runs. */
    Faults faults;
    uint64_t dark_until_us;
    uint32_t frame_us;
    bool frozen;
    bool stays_unready;
    Tape script; /* Input n for tick n; while it is empty, a pilot steers. */
    Skill skill;
    void (*on_frame)(Client *client);
    /* Sees each message on its way out or in, outside the seal; false drops it. */
    bool (*on_send)(Client *client, Bytes packet);
    bool (*on_receive)(Client *client, Bytes packet);
    /* Sees each packet as the network does, and may alter it. */
    void (*on_wire)(Client *client, bool up, Buffer *packet);
    void *notes; /* For those four. */

    Net *net;
    Session *session;
    SessionOptions options;
    uint32_t ip;
    Tape played;   /* What it fed to its World in the last race. */
    unsigned news; /* All so far; a test may clear it. */
    Pilot *pilot;
    uint64_t next_frame_us;
    Tap tap;
    DatagramQueue inbound;
};

struct Net {
    Transport transport; /* The hub's faulty one. */
    Transport *sealer;
    Identity identity;
    Hub *hub;
    uint64_t now_us, ticks;
    uint64_t stalled_until_us; /* The hub gets no turn before this, and its ticks slip. */
    Rng rng;
    Client clients[CLIENTS_MAX];
    int client_count;
    DatagramQueue inbound;
    Circuit *circuits;
    Buffer last_replay; /* The last that the hub asked to have saved. */
    uint64_t last_ticket;
};

/* `level_text` replaces the settings' level unless it is NULL. */
Net *net_create(HubSettings settings, const char *level_text, uint64_t seed);
void net_destroy(Net *net);

/* A new player. Strings in `options` must outlive it; the identity is made here. */
Client *net_join(Net *net, SessionOptions options, Faults faults);
/* The time as its session is told it. */
uint64_t client_clock(const Client *client);
/* Its process dies without a word. */
void client_kill(Client *client);
/* A new process with its options and key. */
void client_restart(Client *client);
/* Its router gives it another port, so nothing passes on its old connections. */
void client_change_port(Client *client);
/* Sends a message of the test's own making. */
void client_inject(Client *client, MessageKind kind, void *message);

void client_inject_bytes(Client *client, Bytes message);
/* Hands its session one, as from the server, at once. */
void client_hand(Client *client, MessageKind kind, void *message);

/* Gives the client a sealer, with a tap on it. */
void tap_open(Client *client);

void net_run(Net *net, uint64_t duration_us);
