/* Endpoints as the system's sockets have them. */
#pragma once

#include <uv.h>

#include "protocol/endpoint.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SocketAddress;

SocketAddress endpoint_for_socket(Endpoint endpoint);
/* `address` is of either family. */
Endpoint endpoint_of_socket(const struct sockaddr *address);
