#include "protocol/endpoint.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

enum { IP_BITS = 128, HOUSEHOLD_BITS = 64, V4_PREFIX_BITS = 96, V4_AT = V4_PREFIX_BITS / 8 };

static const Ip V4_PREFIX = {{[10] = 0xFF, [11] = 0xFF}};

Ip ip_of_v4(uint32_t address) {
    Ip ip = V4_PREFIX;
    memcpy(ip.bytes + V4_AT, &address, sizeof address);
    return ip;
}

uint32_t ip_v4(Ip ip) {
    uint32_t address;
    memcpy(&address, ip.bytes + V4_AT, sizeof address);
    return address;
}

bool ip_is_v4(Ip ip) {
    return memcmp(ip.bytes, V4_PREFIX.bytes, V4_AT) == 0;
}

bool ip_equal(Ip a, Ip b) {
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

static Ip keep_bits(Ip ip, int bits) {
    for (int i = bits / 8; i < IP_BITS / 8; i++) ip.bytes[i] &= i == bits / 8 ? 0xFF00 >> bits % 8 : 0;
    return ip;
}

Ip ip_household(Ip ip) {
    return ip_is_v4(ip) ? ip : keep_bits(ip, HOUSEHOLD_BITS);
}

bool ip_parse(const char *text, Ip *ip) {
    *ip = V4_PREFIX;
    return inet_pton(AF_INET, text, ip->bytes + V4_AT) == 1 || inet_pton(AF_INET6, text, ip->bytes) == 1;
}

EndpointText ip_text(Ip ip) {
    EndpointText written = {""};
    bool v4 = ip_is_v4(ip);
    inet_ntop(v4 ? AF_INET : AF_INET6, ip.bytes + (v4 ? V4_AT : 0), written.text, sizeof written.text);
    return written;
}

EndpointText endpoint_text(Endpoint endpoint) {
    EndpointText whole, ip = ip_text(endpoint.ip);
    snprintf(whole.text, sizeof whole.text, ip_is_v4(endpoint.ip) ? "%.45s:%u" : "[%.45s]:%u", ip.text,
             endpoint.port);
    return whole;
}

bool ip_range_parse(const char *text, IpRange *range) {
    EndpointText address;
    if (strlen(text) >= sizeof address.text) return false;
    TEXT_COPY(address.text, text);
    char *slash = strchr(address.text, '/');
    if (slash) *slash = '\0';
    int unwritten_bits = strchr(address.text, ':') ? 0 : V4_PREFIX_BITS;
    int64_t bits = IP_BITS - unwritten_bits;
    if (!ip_parse(address.text, &range->first) || (slash && !text_to_int(slash + 1, 0, bits, &bits)))
        return false;
    range->bits = unwritten_bits + (int)bits;
    range->first = keep_bits(range->first, range->bits);
    return true;
}

EndpointText ip_range_text(IpRange range) {
    EndpointText whole = ip_text(range.first);
    size_t length = strlen(whole.text);
    if (range.bits < IP_BITS)
        snprintf(whole.text + length, sizeof whole.text - length, "/%d",
                 range.bits - (ip_is_v4(range.first) ? V4_PREFIX_BITS : 0));
    return whole;
}

bool ip_range_holds(IpRange range, Ip ip) {
    return ip_equal(range.first, keep_bits(ip, range.bits));
}
