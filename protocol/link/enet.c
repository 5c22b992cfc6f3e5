#include "protocol/link/enet.h"

#include "protocol/message.h"
#include "shared/base/memory.h"

enum { GOODBYE_MS = 2000, LINGER_MS = 700, LINGER_STEP_MS = 10 };

typedef struct {
    ENetEvent event;
    uint32_t waited_ms;
} TimedEvent;

typedef struct {
    Transport transport;
    ENetHost *host;
    ENetAddress server; /* Of a dialler. */
    SocketLayer *layer; /* Or NULL. */
    DatagramScreen *screen;
    void *screen_context;
    uint32_t waited_ms; /* Of the datagram that ENet is reading. */
    Buffer events;      /* Of TimedEvent: those taken from ENet, and not yet reported. */
    uint64_t errors;
    Link links[]; /* One for each of the host's peers, whose data points to it while it is open. */
} UdpTransport;

static ENetPeer *peer_of(const Link *link) {
    const UdpTransport *udp = (const UdpTransport *)link->transport;
    return &udp->host->peers[link - udp->links];
}

static Link *open_link(UdpTransport *udp, ENetPeer *peer) {
    Link *link = peer->data = &udp->links[peer - udp->host->peers];
    *link = (Link){.transport = &udp->transport, .peer = endpoint_of_enet(peer->address)};
    return link;
}

static Link *dial(Transport *transport) {
    UdpTransport *udp = (UdpTransport *)transport;
    ENetPeer *peer = enet_host_connect(udp->host, &udp->server, CHANNEL_COUNT, PROTOCOL_VERSION);
    return peer ? open_link(udp, peer) : NULL;
}

static void report(UdpTransport *udp, const TimedEvent *timed, LinkHandler *handler, void *context) {
    const ENetEvent *happened = &timed->event;
    ENetPeer *peer = happened->peer;
    LinkEvent event = {.link = peer->data, .waited_ms = timed->waited_ms};
    if (happened->type == ENET_EVENT_TYPE_RECEIVE) {
        event.kind = LINK_MESSAGE;
        event.message = (Bytes){happened->packet->data, happened->packet->dataLength};
    } else if (happened->type == ENET_EVENT_TYPE_CONNECT) {
        event.kind = LINK_OPENED;
        /* Closing a link whose peer had changed hands within a drain resets that peer without an event. */
        bool listens = !udp->transport.kind->dial;
        if (listens && event.link) handler(context, &(LinkEvent){.kind = LINK_CLOSED, .link = event.link});
        if (listens || !event.link) event.link = open_link(udp, peer);
        enet_configure_peer(peer);
    } else {
        event.kind = LINK_CLOSED;
        event.reason = happened->data;
        peer->data = NULL;
    }
    if (event.link) handler(context, &event);
    if (event.kind == LINK_MESSAGE) enet_packet_destroy(happened->packet);
}

static void take_events(UdpTransport *udp) {
    for (TimedEvent timed = {.waited_ms = udp->waited_ms};
         enet_host_check_events(udp->host, &timed.event) > 0;)
        buffer_append(&udp->events, &timed, sizeof timed);
}

static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    UdpTransport *udp = host->compressor.context;
    /* A disconnect makes ENet discard the messages that came just before it. */
    take_events(udp);
    if (udp->layer) udp->waited_ms = udp->layer->waited_ms;
    Buffer reply = {0};
    bool taken = udp->screen && udp->screen(udp->screen_context, endpoint_of_enet(host->receivedAddress),
                                            (Bytes){host->receivedData, host->receivedDataLength}, &reply);
    if (reply.size > 0)
        enet_socket_send(host->socket, &host->receivedAddress,
                         &(ENetBuffer){.data = reply.data, .dataLength = reply.size}, 1);
    buffer_free(&reply);
    return taken;
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    UdpTransport *udp = (UdpTransport *)transport;
    udp->errors += (uint64_t)enet_drain(udp->host, now_us / 1000, !udp->layer);
    take_events(udp);
    const TimedEvent *events = (const TimedEvent *)(void *)udp->events.data;
    for (size_t i = 0; i < udp->events.size / sizeof *events; i++) report(udp, &events[i], handler, context);
    buffer_truncate(&udp->events, 0);
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    void *peer = peer_of(link);
    enet_queue(&peer, 1, message, delivery == SEND_RELIABLY);
}

static void close_when_delivered(Link *link, Reason reason) {
    ENetPeer *peer = peer_of(link);
    peer->data = NULL;
    enet_peer_timeout(peer, 0, GOODBYE_MS, GOODBYE_MS);
    if (reason == REASON_LOST)
        enet_peer_disconnect_now(peer, reason);
    else
        enet_peer_disconnect_later(peer, reason);
}

/* A client may be about to exit, so it waits for nothing but messages that it sent reliably. */
static void close_soon(Link *link, Reason reason) {
    ENetPeer *peer = peer_of(link);
    if (peer->state == ENET_PEER_STATE_CONNECTED) enet_host_flush(peer->host);
    if (peer->reliableDataInTransit > 0) {
        close_when_delivered(link, reason);
    } else {
        peer->data = NULL;
        enet_peer_disconnect_now(peer, reason);
    }
}

static void flush(Transport *transport) {
    UdpTransport *udp = (UdpTransport *)transport;
    enet_host_flush(udp->host);
    if (udp->layer) udp->errors += (uint64_t)udp->layer->flush(udp->layer);
}

static void destroy(Transport *transport) {
    UdpTransport *udp = (UdpTransport *)transport;
    if (udp->layer) udp->layer->end(udp->layer);
    enet_host_destroy(udp->host);
    buffer_free(&udp->events);
    free(udp);
}

static bool is_delivering(const ENetHost *host) {
    for (size_t i = 0; i < host->peerCount; i++)
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECT_LATER) return true;
    return false;
}

static void linger_and_destroy(Transport *transport) {
    ENetHost *host = enet_transport_host(transport);
    host->intercept = NULL;
    for (enet_uint32 began = enet_time_get(); is_delivering(host) && enet_time_get() - began < LINGER_MS;)
        enet_host_service(host, NULL, LINGER_STEP_MS);
    enet_host_flush(host);
    destroy(transport);
}

static const TransportKind DIALLER = {dial, receive, send_message, close_soon, flush, linger_and_destroy};
static const TransportKind LISTENER = {NULL, receive, send_message, close_when_delivered, flush, destroy};

static UdpTransport *create(const TransportKind *kind, ENetHost *host) {
    if (!host) return NULL;
    UdpTransport *udp = memory_new(1, sizeof(UdpTransport) + host->peerCount * sizeof(Link));
    udp->transport.kind = kind;
    udp->host = host;
    /* A host has no field for its owner. The compressor's is free, since nothing is compressed. */
    host->compressor.context = udp;
    host->intercept = intercept;
    return udp;
}

Transport *enet_dialler_create(Endpoint server, int links) {
    UdpTransport *udp = create(&DIALLER, enet_open_host(NULL, (size_t)links));
    if (!udp) return NULL;
    udp->server = endpoint_for_enet(server);
    udp->host->duplicatePeers = 0; /* Nobody may connect to a client. */
    return &udp->transport;
}

static Transport *listen_with(ENetHost *host, DatagramScreen *screen, void *context) {
    UdpTransport *udp = create(&LISTENER, host);
    if (!udp) return NULL;
    udp->screen = screen;
    udp->screen_context = context;
    return &udp->transport;
}

Transport *enet_listener_create(Endpoint bind_to, int links, DatagramScreen *screen, void *context) {
    ENetAddress address = endpoint_for_enet(bind_to);
    return listen_with(enet_open_host(&address, (size_t)links), screen, context);
}

Transport *enet_listener_twin(const Transport *first) {
    const UdpTransport *udp = (const UdpTransport *)first;
    return listen_with(enet_open_twin(udp->host), udp->screen, udp->screen_context);
}

void enet_transport_add_layer(Transport *transport, SocketLayer *layer) {
    ((UdpTransport *)transport)->layer = layer;
    transport->times_messages = true;
}

ENetHost *enet_transport_host(const Transport *transport) {
    return ((const UdpTransport *)transport)->host;
}

uint64_t enet_transport_errors(const Transport *transport) {
    return ((const UdpTransport *)transport)->errors;
}
