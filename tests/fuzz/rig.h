/* A real hub and real sessions, joined in memory on a virtual clock. Every race that the hub saves must
 * verify. */
#pragma once

#include "client/session/session.h"
#include "protocol/message.h"
#include "server/hub/hub.h"

enum { RIG_CLIENTS = 3 };

typedef struct Rig Rig;
typedef struct RigClient RigClient;

/* Both ends of one connection. Each is open while it has an owner. */
typedef struct {
    Link client_end, hub_end;
    RigClient *client;
} RigLink;

/* A transport on which just one thing has happened. */
typedef struct {
    Transport transport;
    LinkEvent event;
} RigPort;

struct RigClient {
    RigPort port;
    Rig *rig;
    Session *session; /* Never NULL, but it may be over. */
    RigLink links[SESSION_LINKS];
    int latest_link; /* The one on which it last heard something. */
    bool cut_off;
    Input held;
    Buffer latest[MESSAGE_KINDS]; /* The last packet of each kind that it sent or received. */
};

struct Rig {
    RigPort port;
    Hub *hub;
    HubSettings settings;
    RigClient clients[RIG_CLIENTS];
    bool headless;
    uint64_t tick;
    Buffer traffic;       /* What is on its way. */
    uint64_t save_ticket; /* Of the last race that the hub asked to save. */
};

/* Each bit of `options` picks a setting. Every client starts to join. */
void rig_open(Rig *rig, uint8_t options, bool headless);
void rig_close(Rig *rig);
/* Lets some time pass, unless the run is already as long as one may be. */
void rig_wait(Rig *rig, unsigned frames);
/* Replaces the client's session, as if its program were killed and started again with the same key. */
void rig_restart(RigClient *client, const char *room, const char *password);
/* Both ends learn that the connection is gone. */
void rig_break(RigClient *client);
/* Each does nothing unless that end of the link is open. */
void rig_tell_hub(RigLink *link, LinkEvent event);
void rig_tell_session(RigLink *link, LinkEvent event);
uint64_t rig_now_us(const Rig *rig);
