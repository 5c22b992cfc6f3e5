#include "server/listen/listener.h"

#include <errno.h>
#include <string.h>

#include "protocol/enet_link.h"
#include "server/hub/allowance.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum {
    SPARE_SLOTS = 95, /* For rejoins, and to refuse with a reason when the server is full. */
    HALF_OPEN_MS = 3000,
    GOODBYE_MS = 2000,
    CLOSING_US = 500000,
    CATCH_UP_TICKS_MAX = TICKS_PER_SECOND,
    TICKS_PER_SWEEP = TICKS_PER_SECOND / 4,
    BUFFER_BYTES_PER_DATAGRAM = 832, /* What Linux charges for a small one. */
};

static const Rate STATUS_RATE = {.burst = 100, .interval_ms = 20};

const uint32_t LATENESS_BOUNDS_US[LATENESS_BUCKETS - 1] = {1000,  2000,  4000,   8000,   12000,
                                                           16666, 33333, 100000, 1000000};

struct Listener {
    ENetHost *host;
    Hub *hub; /* NULL once closing. */
    int max_players;
    uv_timer_t timer; /* Runs while anyone is connected. */
    uv_poll_t waker;  /* Runs otherwise. */
    int open_handles;
    uint64_t first_tick_us, tick; /* Deadlines come from these, since timers drift. */
    uint64_t now_us, close_by_us;
    ListenerCounters counters;
    AddressAllowances status_queries;
};

static void send_packet(void *context, void *const links[], int count, Bytes packet, bool reliable) {
    (void)context;
    enet_link_send(links, count, packet, reliable);
}

static void close_link(void *context, void *link, Reason reason) {
    (void)context;
    ENetPeer *peer = link;
    peer->data = NULL;
    enet_peer_timeout(peer, 0, GOODBYE_MS, GOODBYE_MS);
    if (reason == REASON_LOST)
        enet_peer_disconnect_now(peer, reason);
    else
        enet_peer_disconnect_later(peer, reason);
}

/* Sees each datagram before ENet does, and takes those that ask for the server's status. */
static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    Bytes datagram = {host->receivedData, host->receivedDataLength};
    if (!status_is_datagram(datagram)) return 0;
    Listener *listener = host->compressor.context;
    Allowance *allowance = allowance_of_address(&listener->status_queries, host->receivedAddress.host);
    uint32_t token;
    if (listener->hub && status_read_query(datagram, &token) &&
        allowance_take(allowance, STATUS_RATE, listener->now_us / 1000)) {
        Buffer reply = {0};
        ServerStatus status = hub_status(listener->hub);
        status_write_reply(&reply, token, &status);
        enet_socket_send(host->socket, &host->receivedAddress,
                         &(ENetBuffer){.data = reply.data, .dataLength = reply.size}, 1);
        buffer_free(&reply);
        listener->counters.status_replies++;
    }
    return 1;
}

static void handle_event(Listener *listener, const ENetEvent *event) {
    ENetPeer *peer = event->peer;
    Player *player = peer->data;
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (player)
            hub_receive(listener->hub, player, (Bytes){event->packet->data, event->packet->dataLength});
        enet_packet_destroy(event->packet);
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        peer->data = NULL;
        if (player)
            hub_disconnect(listener->hub, player, event->data == REASON_LEFT ? REASON_LEFT : REASON_LOST);
    } else if (listener->hub) {
        enet_link_configure(peer);
        peer->data = hub_connect(listener->hub, peer, (Endpoint){peer->address.host, peer->address.port});
    } else {
        enet_peer_disconnect_now(peer, REASON_STOPPING);
    }
}

static void receive(Listener *listener) {
    if (listener->hub) {
        /* ENet counts attempts and half-open connects too, and refuses in silence; the hub refuses first. */
        int limit = hub_address_limit(listener->hub);
        listener->host->duplicatePeers = limit ? 2 * (size_t)limit + 16 : ENET_PROTOCOL_MAXIMUM_PEER_ID;
        hub_set_time(listener->hub, (HubTime){listener->now_us / 1000, process_unix_time()});
    }
    listener->counters.socket_errors += (uint64_t)enet_link_drain(listener->host, listener->now_us / 1000);
    for (ENetEvent event; enet_host_check_events(listener->host, &event) > 0;) handle_event(listener, &event);
}

/* ENet's totals are 32 bits wide, so they are moved out before they wrap. */
static uint64_t take_total(enet_uint32 *total) {
    uint64_t value = *total;
    *total = 0;
    return value;
}

static void flush(Listener *listener) {
    ENetHost *host = listener->host;
    enet_host_flush(host);
    listener->counters.packets_in += take_total(&host->totalReceivedPackets);
    listener->counters.packets_out += take_total(&host->totalSentPackets);
    listener->counters.bytes_in += take_total(&host->totalReceivedData);
    listener->counters.bytes_out += take_total(&host->totalSentData);
}

/* Shortens the life of half-open connects. Returns whether any slot is in use. */
static bool sweep(ENetHost *host) {
    bool in_use = false;
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT)
            enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
        in_use |= peer->state != ENET_PEER_STATE_DISCONNECTED;
    }
    return in_use;
}

static uint64_t deadline_us(const Listener *listener) {
    return listener->first_tick_us + listener->tick * 1000000 / TICKS_PER_SECOND;
}

static void count_tick(Listener *listener, uint64_t lateness_us) {
    int bucket = 0;
    while (bucket < LATENESS_BUCKETS - 1 && lateness_us > LATENESS_BOUNDS_US[bucket]) bucket++;
    listener->counters.ticks++;
    listener->counters.ticks_by_lateness[bucket]++;
    listener->counters.lateness_sum_us += lateness_us;
}

static void on_handle_closed(uv_handle_t *handle) {
    Listener *listener = handle->data;
    if (--listener->open_handles > 0) return;
    enet_host_destroy(listener->host);
    free(listener);
}

static void on_readable(uv_poll_t *waker, int status, int events);

static void on_timer(uv_timer_t *timer) {
    Listener *listener = timer->data;
    listener->now_us = process_now_us();
    receive(listener);
    bool sweep_due = !listener->hub;
    for (int ticks = 0; deadline_us(listener) <= listener->now_us; ticks++) {
        count_tick(listener, listener->now_us - deadline_us(listener));
        /* After a long stall the race clocks slip, rather than burst. */
        if (ticks == CATCH_UP_TICKS_MAX) listener->first_tick_us += listener->now_us - deadline_us(listener);
        if (listener->hub) hub_tick(listener->hub);
        sweep_due |= ++listener->tick % TICKS_PER_SWEEP == 0;
    }
    flush(listener);

    bool deserted = sweep_due && !sweep(listener->host);
    if (!listener->hub && (deserted || listener->now_us >= listener->close_by_us)) {
        uv_close((uv_handle_t *)&listener->timer, on_handle_closed);
        uv_close((uv_handle_t *)&listener->waker, on_handle_closed);
    } else if (deserted && hub_is_idle(listener->hub)) {
        uv_poll_start(&listener->waker, UV_READABLE, on_readable);
    } else {
        /* Rounded up, and never 0, which would starve the rest of the loop. */
        uv_update_time(timer->loop);
        uint64_t now_ms = uv_now(timer->loop), due_ms = (deadline_us(listener) + 999) / 1000;
        uv_timer_start(timer, on_timer, due_ms > now_ms ? due_ms - now_ms : 1, 0);
    }
}

static void start_ticking(Listener *listener) {
    uv_poll_stop(&listener->waker);
    listener->first_tick_us = process_now_us();
    listener->tick = 0;
    uv_timer_start(&listener->timer, on_timer, 0, 0);
}

static void on_readable(uv_poll_t *waker, int status, int events) {
    (void)status;
    (void)events;
    start_ticking(waker->data);
}

static void explain_bind_failure(Endpoint endpoint, int cause, Error *error) {
    EndpointText where = endpoint_text(endpoint);
    if (cause == EADDRINUSE)
        error_set(error, "cannot listen on %s: UDP port %u is already in use; pick another with --port",
                  where.text, endpoint.port);
    else if (cause == EADDRNOTAVAIL)
        error_set(error, "cannot listen on %s: this machine has no such address; check --bind", where.text);
    else
        error_set(error, "cannot listen on %s: %s", where.text, strerror(cause));
}

Listener *listener_open(uv_loop_t *loop, Hub *hub, Endpoint bind_to, int max_players, Error *error) {
    int slots = min_i32(max_players, LISTENER_PLAYERS_MAX) + SPARE_SLOTS;
    ENetHost *host = enet_link_create_host(&(ENetAddress){bind_to.ip, bind_to.port}, (size_t)slots);
    if (!host) {
        explain_bind_failure(bind_to, errno, error);
        return NULL;
    }
    Listener *listener = NEW(Listener);
    listener->host = host;
    listener->hub = hub;
    listener->max_players = max_players;
    /* A host has no field for its owner. The compressor's is free, since nothing is compressed. */
    host->compressor.context = listener;
    host->intercept = intercept;
    hub_attach(hub, &(HubNetwork){listener, send_packet, close_link});

    uv_timer_init(loop, &listener->timer);
    uv_poll_init_socket(loop, &listener->waker, host->socket);
    listener->timer.data = listener->waker.data = listener;
    listener->open_handles = 2;
    uv_poll_start(&listener->waker, UV_READABLE, on_readable);
    return listener;
}

Endpoint listener_endpoint(const Listener *listener) {
    return (Endpoint){listener->host->address.host, listener->host->address.port};
}

ListenerCounters listener_counters(const Listener *listener) {
    ListenerCounters counters = listener->counters;
    counters.kernel_drops = process_socket_drops(listener->host->socket);
    return counters;
}

bool listener_check_buffer(const Listener *listener, Error *advice) {
    int size = 0;
    socklen_t length = sizeof size;
    getsockopt(listener->host->socket, SOL_SOCKET, SO_RCVBUF, &size, &length);
    /* Each player sends one datagram in two ticks. */
    return size / BUFFER_BYTES_PER_DATAGRAM >= listener->max_players ||
           fail(advice,
                "the UDP receive buffer of %d bytes is too small for %d players; raise net.core.rmem_max to "
                "4194304",
                size, listener->max_players);
}

void listener_close(Listener *listener) {
    for (size_t i = 0; i < listener->host->peerCount; i++) listener->host->peers[i].data = NULL;
    listener->hub = NULL;
    listener->close_by_us = process_now_us() + CLOSING_US;
    start_ticking(listener);
}
