#include "protocol/status.h"

#include <string.h>

/* To ENet this would be a connect whose first command is "none". */
static const uint8_t PREFIX[] = {0xFF, 0xFF, 0x00, 'H', 'O', 'P'};
enum { QUERY = '?', REPLY = '!' };

_Static_assert(sizeof(ServerStatus) + 32 <= STATUS_QUERY_SIZE, "a reply must be no larger than its query");

bool status_is_datagram(Bytes datagram) {
    return datagram.size >= sizeof PREFIX && memcmp(datagram.data, PREFIX, sizeof PREFIX) == 0;
}

static uint32_t header_serialize(Wire *wire, uint32_t kind, uint32_t token) {
    for (size_t i = 0; i < sizeof PREFIX; i++)
        wire_check(wire, "prefix", wire_bits(wire, "prefix", PREFIX[i], 8) == PREFIX[i]);
    wire_check(wire, "kind", wire_bits(wire, "kind", kind, 8) == kind);
    return wire_bits(wire, "token", token, 32);
}

static void status_serialize(Wire *wire, ServerStatus *status) {
    status->oldest_protocol = (uint16_t)wire_bits(wire, "oldest protocol", status->oldest_protocol, 16);
    status->newest_protocol = (uint16_t)wire_bits(wire, "newest protocol", status->newest_protocol, 16);
    status->players = (int)wire_varint(wire, "players", (uint32_t)status->players, INT32_MAX);
    status->max_players = (int)wire_varint(wire, "max players", (uint32_t)status->max_players, INT32_MAX);
    status->rooms = (int)wire_varint(wire, "rooms", (uint32_t)status->rooms, INT32_MAX);
    status->needs_password = wire_flag(wire, "needs password", status->needs_password);
    WIRE_TEXT(wire, "name", status->name);
    WIRE_TEXT(wire, "version", status->version);
}

void status_write_query(Buffer *out, uint32_t token) {
    size_t end = out->size + STATUS_QUERY_SIZE;
    Wire wire = wire_writer(out);
    header_serialize(&wire, QUERY, token);
    while (out->size < end) buffer_append_byte(out, 0);
}

bool status_read_query(Bytes datagram, uint32_t *token) {
    Wire wire = wire_reader(datagram);
    *token = header_serialize(&wire, QUERY, 0);
    return wire_ok(&wire) && datagram.size >= STATUS_QUERY_SIZE;
}

void status_write_reply(Buffer *out, uint32_t token, const ServerStatus *status) {
    Wire wire = wire_writer(out);
    ServerStatus fields = *status;
    header_serialize(&wire, REPLY, token);
    status_serialize(&wire, &fields);
}

bool status_read_reply(Bytes datagram, uint32_t *token, ServerStatus *status) {
    Wire wire = wire_reader(datagram);
    *status = (ServerStatus){0};
    *token = header_serialize(&wire, REPLY, 0);
    status_serialize(&wire, status);
    return wire_ok(&wire);
}
