#include "client/net/finder.h"

#include <string.h>
#include <uv.h>

#include "protocol/link/enet.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum { FORGET_US = 5000000, READS_MAX = 256 };

struct Finder {
    ENetSocket socket;
    int count;
    FoundServer servers[FOUND_SERVERS_MAX];
};

Finder *finder_create(Error *error) {
    ENetSocket socket =
        enet_initialize() == 0 ? enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM) : ENET_SOCKET_NULL;
    if (socket == ENET_SOCKET_NULL) {
        error_set(error, "cannot open a UDP socket: %s", uv_strerror(process_socket_error()));
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    Finder *finder = NEW(Finder);
    finder->socket = socket;
    return finder;
}

void finder_destroy(Finder *finder) {
    if (finder) enet_socket_destroy(finder->socket);
    free(finder);
}

static void send_query(Finder *finder, Endpoint to, const Buffer *query) {
    enet_socket_send(finder->socket, &(ENetAddress){ip_v4(to.ip), to.port},
                     &(ENetBuffer){.data = query->data, .dataLength = query->size}, 1);
}

/* 255.255.255.255 leaves by the default route alone, which misses a VPN and a LAN that has no router. */
static void send_on_every_network(Finder *finder, uint16_t port, const Buffer *query) {
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0) return;
    for (const uv_interface_address_t *each = interfaces; each < interfaces + count; each++) {
        if (each->is_internal || each->address.address4.sin_family != AF_INET) continue;
        uint32_t host_bits = ~each->netmask.netmask4.sin_addr.s_addr;
        send_query(finder, (Endpoint){ip_of_v4(each->address.address4.sin_addr.s_addr | host_bits), port},
                   query);
    }
    uv_free_interface_addresses(interfaces, count);
}

void finder_ask(Finder *finder, Endpoint to, uint64_t now_us) {
    Buffer query = {0};
    status_write_query(&query, (uint32_t)now_us); /* The token comes back, and so gives the ping. */
    if (ip_v4(to.ip) == ENET_HOST_BROADCAST)
        send_on_every_network(finder, to.port, &query);
    else
        send_query(finder, to, &query);
    buffer_free(&query);
}

void finder_wait(Finder *finder, uint32_t timeout_ms) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(finder->socket, &condition, timeout_ms);
}

static void note_reply(Finder *finder, Endpoint from, Bytes datagram, uint64_t now_us) {
    uint32_t asked_at_us;
    ServerStatus status;
    if (!status_read_reply(datagram, &asked_at_us, &status)) return;
    uint32_t round_trip_us = (uint32_t)now_us - asked_at_us;
    int at = 0;
    while (at < finder->count && (!ip_equal(finder->servers[at].endpoint.ip, from.ip) ||
                                  finder->servers[at].endpoint.port != from.port))
        at++;
    if (at == FOUND_SERVERS_MAX || round_trip_us > FORGET_US) return;
    if (at == finder->count) finder->count++;
    finder->servers[at] = (FoundServer){from, status, round_trip_us / 1000.0, now_us};
}

void finder_receive(Finder *finder, uint64_t now_us) {
    uint8_t datagram[STATUS_QUERY_SIZE];
    for (int i = 0; i < READS_MAX; i++) {
        ENetAddress from;
        int size = enet_socket_receive(finder->socket, &from,
                                       &(ENetBuffer){.data = datagram, .dataLength = sizeof datagram}, 1);
        if (size == 0) break;
        if (size > 0) note_reply(finder, endpoint_of_enet(from), (Bytes){datagram, (size_t)size}, now_us);
    }
    int kept = 0;
    for (int i = 0; i < finder->count; i++)
        if (now_us < finder->servers[i].heard_at_us + FORGET_US) finder->servers[kept++] = finder->servers[i];
    finder->count = kept;
}

const FoundServer *finder_server(const Finder *finder, int index) {
    return index >= 0 && index < finder->count ? &finder->servers[index] : NULL;
}
