/* Links over UDP, by ENet: one socket for all of them. IPv4 only. */
#pragma once

#include "protocol/link/enet_host.h"
#include "protocol/link/link.h"

/* Sees each datagram before ENet does, and returns true to take it. Whatever it puts in `reply` is sent back.
 */
typedef bool DatagramScreen(void *context, Endpoint from, Bytes datagram, Buffer *reply);

/* For up to `links` links at once to the one server. Destroying it waits a moment for reliable messages that
 * are still on their way. NULL, with errno set, on failure. */
Transport *enet_dialler_create(Endpoint server, int links);
/* Port 0 picks one. NULL, with errno set, if it cannot bind. */
Transport *enet_listener_create(Endpoint bind_to, int links, DatagramScreen *screen, void *context);
/* See enet_open_twin(). It has the same screen. */
Transport *enet_listener_twin(const Transport *first);

/* Stands between ENet and its socket, and never gives it an empty datagram. */
typedef struct SocketLayer SocketLayer;

struct SocketLayer {
    int (*flush)(SocketLayer *layer); /* Returns how many reads and sends have failed since the last call. */
    void (*end)(SocketLayer *layer);
    uint32_t waited_ms; /* How long the datagram that it gave last had lain in the socket. */
};

void enet_transport_add_layer(Transport *transport, SocketLayer *layer);
/* The transport keeps it. */
ENetHost *enet_transport_host(const Transport *transport);
/* Reads and sends that have failed so far. */
uint64_t enet_transport_errors(const Transport *transport);

static inline Endpoint endpoint_of_enet(ENetAddress address) {
    return (Endpoint){ip_of_v4(address.host), address.port};
}

static inline ENetAddress endpoint_for_enet(Endpoint endpoint) {
    return (ENetAddress){ip_v4(endpoint.ip), endpoint.port};
}
