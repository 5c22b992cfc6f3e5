#include "protocol/message.h"

#include "protocol/joining.h"
#include "protocol/lobby.h"
#include "protocol/mail_batch.h"
#include "protocol/racing.h"
#include "protocol/transfer.h"

static WireFields *const FIELDS[MESSAGE_KINDS] = {
    [MESSAGE_HELLO] = hello_serialize,         [MESSAGE_REFUSAL] = refusal_serialize,
    [MESSAGE_CHALLENGE] = challenge_serialize, [MESSAGE_JOIN] = join_serialize,
    [MESSAGE_WELCOME] = welcome_serialize,     [MESSAGE_INPUTS] = input_batch_serialize,
    [MESSAGE_SNAPSHOT] = snapshot_serialize,   [MESSAGE_CORRECTION] = correction_serialize,
    [MESSAGE_FEED] = feed_serialize,           [MESSAGE_PULSE] = pulse_serialize,
    [MESSAGE_ECHO] = echo_serialize,           [MESSAGE_CHUNK] = chunk_serialize,
    [MESSAGE_RECEIPT] = receipt_serialize,     [MESSAGE_REQUEST] = request_serialize,
    [MESSAGE_CHAT] = chat_line_serialize,      [MESSAGE_MAIL] = mail_batch_serialize,
};

uint32_t message_small_bits(Wire *wire, const char *field, uint32_t value, unsigned usual_width,
                            unsigned width) {
    bool wide = wire->version < PROTOCOL_2 || wire_flag(wire, field, value >> usual_width);
    return wire_bits(wire, field, value, wide ? width : usual_width);
}

Bytes message_encode(Buffer *out, Protocol protocol, MessageKind kind, void *message) {
    buffer_truncate(out, 0);
    buffer_append_byte(out, (uint8_t)kind);
    Wire wire = wire_writer(out);
    wire.version = protocol;
    FIELDS[kind](&wire, message);
    if (!wire_ok(&wire)) buffer_truncate(out, 0);
    return buffer_bytes(out);
}

MessageKind message_kind(Bytes packet) {
    return packet.size > 0 && packet.data[0] < MESSAGE_KINDS ? (MessageKind)packet.data[0] : MESSAGE_KINDS;
}

bool message_decode(Bytes packet, Protocol protocol, void *message) {
    MessageKind kind = message_kind(packet);
    if (kind == MESSAGE_KINDS) return false;
    Wire wire = wire_reader((Bytes){packet.data + 1, packet.size - 1});
    wire.version = protocol;
    FIELDS[kind](&wire, message);
    return wire_ok(&wire);
}
