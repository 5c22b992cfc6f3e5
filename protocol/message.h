/* What every message shares. A packet is one message: a byte for its kind, then its fields.
 * Unknown kinds are ignored, and so are bytes after the fields that this version knows. */
#pragma once

#include "shared/base/wire.h"

/* What a connection has agreed to speak. Serializers find it as their Wire's `version`. */
typedef enum {
    PROTOCOL_1 = 1,
    PROTOCOL_2,
    PROTOCOL_VERSION_OLDEST = PROTOCOL_1,
    PROTOCOL_VERSION = PROTOCOL_2
} Protocol;

enum { DEFAULT_PORT = 7460 };

/* The numbers are on the wire. Each names the struct that it carries. */
typedef enum {
    MESSAGE_HELLO = 0,      /* Up. Hello. */
    MESSAGE_REFUSAL = 1,    /* Down. Refusal. */
    MESSAGE_CHALLENGE = 2,  /* Down. Challenge. */
    MESSAGE_JOIN = 3,       /* Up. Join. */
    MESSAGE_WELCOME = 4,    /* Down. Welcome. */
    MESSAGE_INPUTS = 5,     /* Up. InputBatch. */
    MESSAGE_SNAPSHOT = 6,   /* Down. Snapshot. */
    MESSAGE_CORRECTION = 7, /* Down. Correction. */
    MESSAGE_FEED = 8,       /* Down. Feed. */
    MESSAGE_PULSE = 9,      /* Up. Pulse. */
    MESSAGE_ECHO = 10,      /* Down. Echo. */
    MESSAGE_CHUNK = 11,     /* Down; from protocol 2 also up. Chunk. */
    MESSAGE_RECEIPT = 12,   /* The other way. Receipt. */
    MESSAGE_REQUEST = 13,   /* Up, reliably. Request. */
    MESSAGE_CHAT = 14,      /* Down, reliably. ChatLine. */
    MESSAGE_MAIL = 15,      /* Down, from protocol 2. MailBatch. */
    MESSAGE_KINDS,
} MessageKind;

/* A number of `width` bits. From protocol 2 a flag comes first, and is clear if `usual_width` bits hold it.
 */
uint32_t message_small_bits(Wire *wire, const char *field, uint32_t value, unsigned usual_width,
                            unsigned width);

/* Replaces the contents of `out`. `message` is the struct that `kind` names, and is not changed. The
 * result is empty if a field is out of range. */
Bytes message_encode(Buffer *out, Protocol protocol, MessageKind kind, void *message);
/* MESSAGE_KINDS for an empty packet or an unknown kind. */
MessageKind message_kind(Bytes packet);
/* Reads into the zeroed struct that message_kind() names. Bytes in it point into `packet`. */
bool message_decode(Bytes packet, Protocol protocol, void *message);
