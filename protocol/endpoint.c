#include "protocol/endpoint.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

EndpointText ip_text(uint32_t ip) {
    EndpointText dotted = {""};
    uv_inet_ntop(AF_INET, &ip, dotted.text, sizeof dotted.text);
    return dotted;
}

EndpointText endpoint_text(Endpoint endpoint) {
    EndpointText whole = ip_text(endpoint.ip);
    size_t length = strlen(whole.text);
    snprintf(whole.text + length, sizeof whole.text - length, ":%u", endpoint.port);
    return whole;
}

bool ip_parse(const char *text, uint32_t *ip) {
    return uv_inet_pton(AF_INET, text, ip) == 0;
}
