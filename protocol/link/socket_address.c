#include "protocol/link/socket_address.h"

#include <string.h>

SocketAddress endpoint_for_socket(Endpoint endpoint) {
    SocketAddress address = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(endpoint.port)}};
    if (ip_is_v4(endpoint.ip))
        address.v4 = (struct sockaddr_in){
            .sin_family = AF_INET, .sin_port = htons(endpoint.port), .sin_addr.s_addr = ip_v4(endpoint.ip)};
    else
        memcpy(&address.v6.sin6_addr, endpoint.ip.bytes, sizeof endpoint.ip.bytes);
    return address;
}

Endpoint endpoint_of_socket(const struct sockaddr *address) {
    SocketAddress copy;
    memcpy(&copy, address, address->sa_family == AF_INET ? sizeof copy.v4 : sizeof copy.v6);
    if (address->sa_family == AF_INET)
        return (Endpoint){ip_of_v4(copy.v4.sin_addr.s_addr), ntohs(copy.v4.sin_port)};
    Endpoint endpoint = {.port = ntohs(copy.v6.sin6_port)};
    memcpy(endpoint.ip.bytes, &copy.v6.sin6_addr, sizeof endpoint.ip.bytes);
    return endpoint;
}
