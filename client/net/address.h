/* A server's address as a player types or pastes it: host, host:port, or hoprace://host:port/room. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/unicode.h"

#include <stdint.h>

enum { HOST_SIZE = 254 };

typedef struct {
    char host[HOST_SIZE];
    uint16_t port;
    char room[NAME_SIZE]; /* Empty unless it names one. */
} Address;

typedef struct {
    char text[HOST_SIZE + 3 * NAME_SIZE + 20];
} AddressText;

bool address_parse(const char *text, Address *address, Error *error);
/* "host:port". */
AddressText address_text(const Address *address);
/* The hoprace:// link, with the room if there is one. */
AddressText address_link(const Address *address);
