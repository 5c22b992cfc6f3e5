/* An IPv4 address and port. ENet has no IPv6. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t ip; /* In network byte order. */
    uint16_t port;
} Endpoint;

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} EndpointText;

EndpointText endpoint_text(Endpoint endpoint);
EndpointText ip_text(uint32_t ip);
/* Dotted numbers only: no names. */
bool ip_parse(const char *text, uint32_t *ip);
