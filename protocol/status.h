/* Asking a server how it is without joining: plain datagrams on the game's port, also for finding it on a
 * LAN. */
#pragma once

#include "shared/base/unicode.h"
#include "shared/base/wire.h"
#include "shared/language/language.h"

#define NO_ANSWER_ADVICE                                                                                     \
    N_("no answer; check the address, that the server is running, and that its UDP port is open in the "     \
       "firewall and forwarded by the router")

/* A query is padded to this, so that no reply is larger than what asked for it. */
enum { STATUS_QUERY_SIZE = 256 };

typedef struct {
    uint16_t oldest_protocol, newest_protocol;
    int players, max_players, rooms;
    bool needs_password;
    char name[NAME_SIZE];
    char version[32];
} ServerStatus;

/* Whether a datagram is one of these, which ENet's never are. */
bool status_is_datagram(Bytes datagram);
/* A reply repeats its query's `token`. */
void status_write_query(Buffer *out, uint32_t token);
bool status_read_query(Bytes datagram, uint32_t *token);
void status_write_reply(Buffer *out, uint32_t token, const ServerStatus *status);
bool status_read_reply(Bytes datagram, uint32_t *token, ServerStatus *status);
