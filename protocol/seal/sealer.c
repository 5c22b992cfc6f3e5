#include "protocol/seal/sealer.h"

#include <sodium.h>
#include <string.h>

#include "protocol/message.h"
#include "protocol/seal/envelope.h"
#include "shared/base/memory.h"

/* Kinds of message that never get past the sealer. */
enum { KIND_HANDSHAKE = 0x7F, KIND_GOODBYE = 0x7E };
enum { HELLO_SIZE = 9 };

typedef struct SealedLink SealedLink;

struct SealedLink {
    Link link;
    Link *plain;
    SealedLink *next, **referrer;
    Seal seal;
    EnvelopeStream sending, receiving;
    unsigned goodbye; /* The reason that the peer has given under the seal. */
    bool in_clear;    /* A server's: the peer has greeted it in the clear. */
    union {
        struct {
            NoiseKeyPair keys;
            uint8_t hello[HELLO_SIZE];
        } client;
        uint8_t reply[1 + NOISE_REPLY_SIZE]; /* A server's, to send again. */
    };
};

typedef struct {
    Transport transport;
    Transport *plain;
    SealedLink *links;
    Buffer outgoing, incoming;
    LinkHandler *handler; /* With its context, during a receive. */
    void *handler_context;
    HandshakeGate *gate; /* The rest are a server's. */
    void *gate_context;
    NoiseKeyPair keys;
} Sealer;

static Sealer *sealer_of(const SealedLink *sealed) {
    return (Sealer *)sealed->link.transport;
}

static bool is_server(const Sealer *sealer) {
    return !sealer->transport.kind->dial;
}

static SealedLink *wrap(Sealer *sealer, Link *plain) {
    SealedLink *sealed = plain->owner = NEW(SealedLink);
    sealed->link = (Link){.transport = &sealer->transport, .peer = plain->peer};
    sealed->plain = plain;
    sealed->referrer = &sealer->links;
    sealed->next = sealer->links;
    if (sealed->next) sealed->next->referrer = &sealed->next;
    return sealer->links = sealed;
}

static void discard(SealedLink *sealed) {
    *sealed->referrer = sealed->next;
    if (sealed->next) sealed->next->referrer = sealed->referrer;
    sodium_memzero(sealed, sizeof *sealed);
    free(sealed);
}

static void report(SealedLink *sealed, LinkEvent event) {
    Sealer *sealer = sealer_of(sealed);
    event.link = &sealed->link;
    sealer->handler(sealer->handler_context, &event);
}

static void report_closed(SealedLink *sealed, unsigned reason) {
    report(sealed, (LinkEvent){.kind = LINK_CLOSED, .reason = reason});
    discard(sealed);
}

static Digest fingerprint_of(const NoiseKey *server) {
    return digest_of((Bytes){server->bytes, NOISE_KEY_SIZE});
}

static void take_agreement(SealedLink *sealed, const NoiseAgreement *agreement) {
    bool server = is_server(sealer_of(sealed));
    sealed->sending.key = server ? agreement->down : agreement->up;
    sealed->receiving.key = server ? agreement->up : agreement->down;
    sealed->seal.fingerprint = fingerprint_of(&agreement->server);
    memcpy(sealed->seal.binding, agreement->hash.bytes, NONCE_SIZE);
    sealed->link.seal = &sealed->seal;
}

/* A server of protocol 1 ignores the key, as it does any bytes after the fields that it knows. */
static void send_hello_with_key(SealedLink *sealed, Bytes hello, Delivery delivery) {
    uint8_t packet[HELLO_SIZE + NOISE_KEY_SIZE];
    memcpy(sealed->client.hello, hello.data, HELLO_SIZE);
    memcpy(packet, hello.data, HELLO_SIZE);
    memcpy(packet + HELLO_SIZE, sealed->client.keys.public.bytes, NOISE_KEY_SIZE);
    link_send(sealed->plain, (Bytes){packet, sizeof packet}, delivery);
}

/* Returns whether the hub may see the packet. */
static bool take_plain_as_server(SealedLink *sealed, Bytes packet) {
    Sealer *sealer = sealer_of(sealed);
    Hello hello = {0};
    if (sealed->in_clear) return true;
    if (message_kind(packet) != MESSAGE_HELLO || !message_decode(packet, PROTOCOL_1, &hello)) return false;
    if (!sealed->link.seal) {
        sealed->in_clear = hello.newest_version < PROTOCOL_2 || packet.size < HELLO_SIZE + NOISE_KEY_SIZE;
        if (sealed->in_clear) return true;
        NoiseKey client;
        NoiseAgreement agreement;
        memcpy(client.bytes, packet.data + HELLO_SIZE, NOISE_KEY_SIZE);
        if (!sealer->gate(sealer->gate_context, sealed->link.peer.ip) ||
            !noise_reply(&sealer->keys, (Bytes){packet.data, HELLO_SIZE}, &client, sealed->reply + 1,
                         &agreement))
            return false;
        sealed->reply[0] = KIND_HANDSHAKE;
        take_agreement(sealed, &agreement);
    }
    /* Anyone could have sent it, so it counts only until the client has shown that it has the keys. */
    if (sealed->receiving.next[0] > 0) return false;
    link_send(sealed->plain, (Bytes){sealed->reply, sizeof sealed->reply}, SEND_UNRELIABLY);
    return true;
}

/* Returns whether the session may see the packet. */
static bool take_plain_as_client(SealedLink *sealed, Bytes packet) {
    NoiseAgreement agreement;
    if (sealed->link.seal) return false;
    if (packet.size != sizeof sealed->reply || packet.data[0] != KIND_HANDSHAKE) return true;
    if (noise_accept(&sealed->client.keys, (Bytes){sealed->client.hello, HELLO_SIZE}, packet.data + 1,
                     &agreement))
        take_agreement(sealed, &agreement);
    return false;
}

static void take_envelope(SealedLink *sealed, const LinkEvent *event) {
    Buffer *message = &sealer_of(sealed)->incoming;
    Opening opening = envelope_open(&sealed->receiving, event->message, message);
    if (opening == ENVELOPE_AFTER_GAP) { /* A new link makes up for what was lost. */
        link_close(sealed->plain, REASON_LOST);
        report_closed(sealed, REASON_LOST);
    } else if (opening == ENVELOPE_OPENED && message->size == 2 && message->data[0] == KIND_GOODBYE) {
        sealed->goodbye = message->data[1];
    } else if (opening == ENVELOPE_OPENED) {
        report(sealed, (LinkEvent){.kind = LINK_MESSAGE,
                                   .message = buffer_bytes(message),
                                   .waited_ms = event->waited_ms});
    }
}

static void take_event(void *sealer, const LinkEvent *event) {
    SealedLink *sealed = event->link->owner ? event->link->owner : wrap(sealer, event->link);
    if (event->kind == LINK_CLOSED) {
        /* A reason from outside the seal could be forged, to make a racer give up the seat. */
        report_closed(sealed, sealed->link.seal ? sealed->goodbye : event->reason);
    } else if (event->kind == LINK_MESSAGE && envelope_is(event->message)) {
        if (sealed->link.seal) take_envelope(sealed, event);
    } else if (event->kind == LINK_OPENED ||
               (is_server(sealer) ? take_plain_as_server : take_plain_as_client)(sealed, event->message)) {
        report(sealed, *event);
    }
}

static Link *dial(Transport *transport) {
    Sealer *sealer = (Sealer *)transport;
    Link *plain = transport_dial(sealer->plain);
    if (!plain) return NULL;
    SealedLink *sealed = wrap(sealer, plain);
    sealed->client.keys = noise_key_pair_create();
    return &sealed->link;
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    Sealer *sealer = (Sealer *)transport;
    sealer->handler = handler;
    sealer->handler_context = context;
    transport_receive(sealer->plain, now_us, take_event, sealer);
    if (*sealer->plain->problem.text) transport->problem = sealer->plain->problem;
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    SealedLink *sealed = (SealedLink *)link;
    Buffer *packet = &sealer_of(sealed)->outgoing;
    if (message_kind(message) == MESSAGE_HELLO && message.size == HELLO_SIZE) {
        send_hello_with_key(sealed, message, delivery);
    } else if (link->seal) {
        envelope_seal(&sealed->sending, message, delivery == SEND_RELIABLY, packet);
        link_send(sealed->plain, buffer_bytes(packet), delivery);
    } else {
        link_send(sealed->plain, message, delivery);
    }
}

static void close_link(Link *link, Reason reason) {
    SealedLink *sealed = (SealedLink *)link;
    /* A client does not wait to see it arrive. */
    Delivery delivery = is_server(sealer_of(sealed)) ? SEND_RELIABLY : SEND_UNRELIABLY;
    if (link->seal && reason != REASON_LOST)
        send_message(link, (Bytes){(uint8_t[]){KIND_GOODBYE, (uint8_t)reason}, 2}, delivery);
    link_close(sealed->plain, reason);
    discard(sealed);
}

static void flush(Transport *transport) {
    transport_flush(((Sealer *)transport)->plain);
}

static void destroy(Transport *transport) {
    Sealer *sealer = (Sealer *)transport;
    for (SealedLink *sealed = sealer->links, *next; sealed; sealed = next) {
        next = sealed->next;
        discard(sealed);
    }
    if (!is_server(sealer)) transport_destroy(sealer->plain);
    buffer_free(&sealer->outgoing);
    buffer_free(&sealer->incoming);
    free(sealer);
}

static const TransportKind CLIENT = {dial, receive, send_message, close_link, flush, destroy};
static const TransportKind SERVER = {NULL, receive, send_message, close_link, flush, destroy};

static NoiseKeyPair keys_of(const Identity *server) {
    NoiseKeyPair keys;
    crypto_sign_ed25519_sk_to_curve25519(keys.secret.bytes, server->secret);
    crypto_scalarmult_base(keys.public.bytes, keys.secret.bytes);
    return keys;
}

Transport *sealer_for_client(Transport *plain) {
    return memory_copy(&(Sealer){.transport.kind = &CLIENT, .plain = plain}, sizeof(Sealer));
}

Transport *sealer_for_server(Transport *plain, const Identity *server, HandshakeGate *gate, void *context) {
    Sealer sealer = {.transport.kind = &SERVER,
                     .plain = plain,
                     .gate = gate,
                     .gate_context = context,
                     .keys = keys_of(server)};
    return memory_copy(&sealer, sizeof sealer);
}

Digest sealer_fingerprint(const Identity *server) {
    NoiseKeyPair keys = keys_of(server);
    return fingerprint_of(&keys.public);
}
