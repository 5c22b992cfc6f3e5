/* IP addresses of either family, ranges of them, and an address with its port. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* IPv6, with IPv4 mapped into it as ::ffff:a.b.c.d. */
typedef struct {
    uint8_t bytes[16];
} Ip;

typedef struct {
    Ip ip;
    uint16_t port;
} Endpoint;

typedef struct {
    Ip first;
    int bits; /* Of the 128, how many all of its addresses share. */
} IpRange;

typedef struct {
    char text[sizeof "[ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255]:65535"];
} EndpointText;

/* The 32 bits are in network byte order. */
Ip ip_of_v4(uint32_t address);
uint32_t ip_v4(Ip ip);
bool ip_is_v4(Ip ip);
bool ip_equal(Ip a, Ip b);
/* What limits count as one address: an IPv6 home has a whole /64 to pick from. */
Ip ip_household(Ip ip);

/* Numbers only: no names, and no brackets. */
bool ip_parse(const char *text, Ip *ip);
EndpointText ip_text(Ip ip);
/* "192.0.2.7:7460" or "[2001:db8::7]:7460". */
EndpointText endpoint_text(Endpoint endpoint);

/* "192.0.2.0/24", or an address alone. Bits past the prefix are dropped. */
bool ip_range_parse(const char *text, IpRange *range);
/* A range of one address is written as that address. */
EndpointText ip_range_text(IpRange range);
bool ip_range_holds(IpRange range, Ip ip);
