#include "client/net/transport.h"

#include <errno.h>
#include <string.h>

#include "protocol/enet_link.h"
#include "protocol/message.h"
#include "shared/base/memory.h"

/* A session and its connections. Each peer's data points back here. */
typedef struct {
    Transport *transport;
    Session *session;
    ENetPeer *peers[SESSION_LINKS];
} Caller;

struct Transport {
    ENetHost *host;
    ENetAddress server;
    int count, capacity;
    Caller callers[];
};

static void open_link(void *context, int link) {
    Caller *caller = context;
    ENetPeer *peer = enet_host_connect(caller->transport->host, &caller->transport->server, CHANNEL_COUNT,
                                       PROTOCOL_VERSION);
    caller->peers[link] = peer; /* Without one, the attempt just runs out. */
    if (peer) peer->data = caller;
}

static void send_on_link(void *context, int link, Bytes packet, bool reliable) {
    void *peer = ((Caller *)context)->peers[link];
    if (peer) enet_link_send(&peer, 1, packet, reliable);
}

static void close_link(void *context, int link, Reason reason) {
    Caller *caller = context;
    ENetPeer *peer = caller->peers[link];
    if (!peer) return;
    caller->peers[link] = NULL;
    peer->data = NULL;
    if (peer->state == ENET_PEER_STATE_CONNECTED)
        enet_host_flush(peer->host); /* Disconnecting drops what is queued. */
    enet_peer_disconnect_now(peer, reason);
}

Transport *transport_create(Endpoint server, int capacity, Error *error) {
    ENetHost *host = enet_link_create_host(NULL, (size_t)capacity * SESSION_LINKS);
    if (!host) {
        error_set(error, "cannot open a UDP socket: %s", strerror(errno));
        return NULL;
    }
    host->duplicatePeers = 0; /* Nobody may connect to a client. */
    Transport *transport = memory_new(1, sizeof(Transport) + (size_t)capacity * sizeof(Caller));
    transport->host = host;
    transport->server = (ENetAddress){server.ip, server.port};
    transport->capacity = capacity;
    return transport;
}

void transport_destroy(Transport *transport) {
    if (!transport) return;
    for (int i = 0; i < transport->count; i++) {
        session_leave(transport->callers[i].session);
        session_destroy(transport->callers[i].session);
    }
    enet_host_destroy(transport->host);
    free(transport);
}

Session *transport_join(Transport *transport, const SessionOptions *options, uint64_t now_us) {
    if (transport->count == transport->capacity) return NULL;
    Caller *caller = &transport->callers[transport->count++];
    caller->transport = transport;
    caller->session =
        session_create(options, &(SessionNetwork){caller, open_link, send_on_link, close_link}, now_us);
    enet_time_set((enet_uint32)(now_us / 1000));
    return caller->session;
}

static void handle_event(Caller *caller, const ENetEvent *event, uint64_t now_us) {
    int link = 0;
    while (caller->peers[link] != event->peer) link++;
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        session_receive(caller->session, link, (Bytes){event->packet->data, event->packet->dataLength},
                        now_us);
    } else if (event->type == ENET_EVENT_TYPE_CONNECT) {
        enet_link_configure(event->peer);
        session_link_opened(caller->session, link);
    } else {
        event->peer->data = NULL;
        caller->peers[link] = NULL;
        session_link_closed(caller->session, link, event->data);
    }
}

void transport_receive(Transport *transport, uint64_t now_us) {
    enet_link_drain(transport->host, now_us / 1000);
    for (ENetEvent event; enet_host_check_events(transport->host, &event) > 0;) {
        if (event.peer->data) handle_event(event.peer->data, &event, now_us);
        if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
    }
}

void transport_flush(Transport *transport) {
    enet_host_flush(transport->host);
}
