/* The server's UDP port: players over ENet, and answers to those who ask for its status. */
#pragma once

#include "server/listen/ticker.h"

typedef struct {
    uint64_t packets_in, packets_out, bytes_in, bytes_out; /* UDP datagrams and their payload. */
    uint64_t socket_errors;
    uint64_t kernel_drops; /* Datagrams lost to a full receive buffer, where the system tells. */
    uint64_t status_replies;
} UdpCounters;

enum { UDP_HOSTS_MAX = 3 };

typedef struct UdpListener UdpListener;

/* The ticker owns the result. `max_players` sizes the ENet hosts for good. Port 0 picks one. NULL if it
 * cannot bind. */
UdpListener *udp_listen(uv_loop_t *loop, Ticker *ticker, Endpoint bind_to, int max_players, Error *error);
/* Its transports, from 0; NULL past the last. */
Transport *udp_transport(const UdpListener *udp, int number);
Endpoint udp_endpoint(const UdpListener *udp);
UdpCounters udp_counters(const UdpListener *udp);
/* False, with advice to log, if the system gave a receive buffer too small for `max_players`. */
bool udp_check_buffer(const UdpListener *udp, Error *advice);
