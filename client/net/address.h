/* A server's address as a player types or pastes it: host, host:port or hoprace://host:port/room for UDP,
 * and the browser's link, http[s]://host:port/path/#room, for WebSocket. A link may have
 * ?key=FINGERPRINT after its path. */
#pragma once

#include "shared/base/digest.h"
#include "shared/base/unicode.h"

#include <stdint.h>

enum { HOST_SIZE = 254, LINK_PATH_SIZE = 200 };

typedef enum { SCHEME_HOPRACE, SCHEME_HTTP, SCHEME_HTTPS } Scheme;

typedef struct {
    char host[HOST_SIZE]; /* IPv6 is without its brackets. */
    uint16_t port;
    char room[NAME_SIZE]; /* Empty unless it names one. */
    Scheme scheme;
    char path[LINK_PATH_SIZE]; /* Of a browser's link; it begins and ends with a slash. */
    bool has_key;
    Digest key; /* The fingerprint that the server must have. */
} Address;

typedef struct {
    char text[HOST_SIZE + LINK_PATH_SIZE + 3 * NAME_SIZE + sizeof(DigestText) + 30];
} AddressText;

bool address_parse(const char *text, Address *address, Error *error);
/* "host:port"; a browser's link leaves out its usual port. */
AddressText address_authority(const Address *address);
/* The server, as address_parse() takes it back: "host:port", or a browser's link without its room. */
AddressText address_text(const Address *address);
/* The link, with the room and the key if there are any. */
AddressText address_link(const Address *address);
