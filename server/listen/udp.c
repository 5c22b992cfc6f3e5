#include "server/listen/udp.h"

#include <string.h>

#include "protocol/link/enet.h"
#include "server/hub/allowance.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum {
    SPARE_SLOTS = 95, /* For rejoins, and to refuse with a reason when the server is full. */
    HOST_PLAYERS_MAX = ENET_PROTOCOL_MAXIMUM_PEER_ID - SPARE_SLOTS,
    HALF_OPEN_MS = 3000,
    BUFFER_BYTES_PER_DATAGRAM = 832, /* What Linux charges for a small one. */
};

static const Rate STATUS_RATE = {.burst = 100, .interval_ms = 20};

struct UdpListener {
    Listener listener;
    UdpListener *first, *twin; /* Of those on its port. The first counts and answers for all. */
    Ticker *ticker;
    ENetHost *host;
    int max_players; /* For each host. */
    uv_poll_t waker; /* Runs while nobody is connected. */
    UdpCounters counters;
    AddressAllowances status_queries;
};

static bool answer_status_query(void *context, Endpoint from, Bytes datagram, Buffer *reply) {
    if (!status_is_datagram(datagram)) return false;
    UdpListener *udp = context;
    const Hub *hub = ticker_hub(udp->ticker);
    uint32_t token;
    if (hub && status_read_query(datagram, &token) &&
        allowance_take(allowance_of_address(&udp->status_queries, from.ip), STATUS_RATE,
                       uv_now(udp->waker.loop))) {
        ServerStatus status = hub_status(hub);
        status_write_reply(reply, token, &status);
        udp->counters.status_replies++;
    }
    return true;
}

static void add_totals(UdpCounters *counters, const ENetHost *host) {
    counters->packets_in += host->totalReceivedPackets;
    counters->packets_out += host->totalSentPackets;
    counters->bytes_in += host->totalReceivedData;
    counters->bytes_out += host->totalSentData;
}

UdpCounters udp_counters(const UdpListener *udp) {
    UdpCounters counters = udp->counters;
    for (; udp; udp = udp->twin) {
        add_totals(&counters, udp->host);
        counters.socket_errors += enet_transport_errors(udp->listener.transport);
        counters.kernel_drops += process_socket_drops(udp->host->socket);
    }
    return counters;
}

/* ENet's totals are 32 bits wide, so they are moved out before they wrap. */
static void take_totals(UdpListener *udp) {
    ENetHost *host = udp->host;
    add_totals(&udp->first->counters, host);
    host->totalReceivedPackets = host->totalSentPackets = host->totalReceivedData = host->totalSentData = 0;
}

/* ENet counts attempts and half-open connects too, and refuses in silence; the hub must refuse first. */
static void follow_address_limit(UdpListener *udp) {
    const Hub *hub = ticker_hub(udp->ticker);
    int limit = hub ? hub_address_limit(hub) : 0;
    udp->host->duplicatePeers = limit ? 2 * (size_t)limit + 16 : ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

static void on_readable(uv_poll_t *waker, int status, int events) {
    (void)status, (void)events;
    UdpListener *udp = waker->data;
    uv_poll_stop(waker);
    follow_address_limit(udp);
    ticker_wake(udp->ticker);
}

static bool sweep(Listener *listener) {
    UdpListener *udp = (UdpListener *)listener;
    bool in_use = false;
    for (ENetPeer *peer = udp->host->peers; peer < udp->host->peers + udp->host->peerCount; peer++) {
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
        in_use |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    take_totals(udp);
    follow_address_limit(udp);
    if (!in_use) uv_poll_start(&udp->waker, UV_READABLE, on_readable);
    return !in_use;
}

static void on_waker_closed(uv_handle_t *waker) {
    UdpListener *udp = waker->data;
    transport_destroy(udp->listener.transport);
    free(udp);
}

static void close_listener(Listener *listener) {
    uv_close((uv_handle_t *)&((UdpListener *)listener)->waker, on_waker_closed);
}

static void explain_bind_failure(Endpoint endpoint, int cause, Error *error) {
    EndpointText where = endpoint_text(endpoint);
    if (cause == UV_EADDRINUSE)
        error_set(error, "cannot listen on %s: UDP port %u is already in use; pick another with --port",
                  where.text, endpoint.port);
    else if (cause == UV_EADDRNOTAVAIL)
        error_set(error, "cannot listen on %s: this machine has no such address; check --bind", where.text);
    else
        error_set(error, "cannot listen on %s: %s", where.text, uv_strerror(cause));
}

static void serve(UdpListener *udp, Transport *transport, uv_loop_t *loop, Ticker *ticker) {
    udp->listener = (Listener){.transport = transport, .sweep = sweep, .close = close_listener};
    udp->ticker = ticker;
    udp->host = enet_transport_host(transport);
    uv_poll_init_socket(loop, &udp->waker, udp->host->socket);
    udp->waker.data = udp;
    ticker_serve(ticker, &udp->listener);
}

UdpListener *udp_listen(uv_loop_t *loop, Ticker *ticker, Endpoint bind_to, int max_players, Error *error) {
    int slots = min_i32(max_players, HOST_PLAYERS_MAX) + SPARE_SLOTS;
    /* Callers fall to the hosts by chance, so these need room to spare. */
    int hosts = max_players > HOST_PLAYERS_MAX ? UDP_HOSTS_MAX : 1;
    UdpListener *first = NEW(UdpListener);
    Transport *transport = enet_listener_create(bind_to, slots, answer_status_query, first);
    if (!transport) {
        explain_bind_failure(bind_to, process_socket_error(), error);
        free(first);
        return NULL;
    }
    first->first = first;
    first->max_players = (max_players + hosts - 1) / hosts;
    serve(first, transport, loop, ticker);
    for (UdpListener *last = first; --hosts > 0; last = last->twin) {
        Transport *twin = enet_listener_twin(transport);
        if (!twin) {
            error_set(error, "this system holds at most %d players on a port; lower --max-players",
                      HOST_PLAYERS_MAX);
            return NULL;
        }
        last->twin = NEW(UdpListener);
        last->twin->first = first;
        serve(last->twin, twin, loop, ticker);
    }
    return first;
}

Transport *udp_transport(const UdpListener *udp, int number) {
    for (; udp && number > 0; number--) udp = udp->twin;
    return udp ? udp->listener.transport : NULL;
}

Endpoint udp_endpoint(const UdpListener *udp) {
    return endpoint_of_enet(udp->host->address);
}

bool udp_check_buffer(const UdpListener *udp, Error *advice) {
    int size = 0;
    socklen_t length = sizeof size;
    getsockopt(udp->host->socket, SOL_SOCKET, SO_RCVBUF, (char *)&size, &length);
    /* Each player sends one datagram in two ticks. */
    return size / BUFFER_BYTES_PER_DATAGRAM >= udp->max_players ||
           fail(advice,
                "the UDP receive buffer of %d bytes is too small for %d players; raise net.core.rmem_max to "
                "4194304",
                size, udp->max_players);
}
