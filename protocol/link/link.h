/* A Link carries whole messages between a client and a server, and a Transport is where Links come from: a
 * UDP socket, WebSockets, or memory. The hub and the session know of no other network.
 *
 * Nothing here blocks. Each turn: transport_receive(), send, transport_flush(). */
#pragma once

#include "protocol/endpoint.h"
#include "protocol/joining.h"
#include "shared/base/digest.h"

typedef struct Transport Transport;

/* What is known of a link that nobody else can read or alter. */
typedef struct {
    Digest fingerprint;          /* Of the server's key. */
    uint8_t binding[NONCE_SIZE]; /* The same at both ends, and on no other link. */
} Seal;

/* Its transport owns it. It ends with link_close(), or when the handler of its LINK_CLOSED returns. */
typedef struct {
    Transport *transport;
    Endpoint peer;
    const Seal *seal; /* NULL while it is in the clear. */
    void *owner;      /* For whoever uses it; NULL at first. */
} Link;

typedef enum {
    SEND_UNRELIABLY, /* It may be lost, repeated or overtaken. */
    SEND_LATEST,     /* The same, and worthless once another of its sort is sent. */
    SEND_RELIABLY,   /* Once, and in order with others of its sort. */
} Delivery;

typedef enum { LINK_OPENED, LINK_MESSAGE, LINK_CLOSED } LinkEventKind;

typedef struct {
    LinkEventKind kind;
    Link *link;
    Bytes message;      /* Untrusted, and borrowed for the call. */
    uint32_t waited_ms; /* How long the message lay unread, if the transport `times_messages`. */
    unsigned reason;    /* Why it closed: a Reason, perhaps of a later version. */
} LinkEvent;

/* It may send on any link, and close any. */
typedef void LinkHandler(void *context, const LinkEvent *event);

/* What each sort of transport does. Only `receive` reports events. */
typedef struct {
    Link *(*dial)(Transport *transport); /* NULL at a server's end. */
    void (*receive)(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context);
    void (*send)(Link *link, Bytes message, Delivery delivery);
    void (*close)(Link *link, Reason reason);
    void (*flush)(Transport *transport);
    void (*destroy)(Transport *transport);
} TransportKind;

/* The first field of each sort's own struct. */
struct Transport {
    const TransportKind *kind;
    bool times_messages;
    Error problem; /* Once set, dialling is hopeless, and this tells the player why. */
};

/* A new link to the transport's server, to send on after its LINK_OPENED. NULL if there is none to be had
 * just now. */
static inline Link *transport_dial(Transport *transport) {
    return transport->kind->dial(transport);
}

/* Reports what has happened since the last call. `now_us` is on a clock that never steps. */
static inline void transport_receive(Transport *transport, uint64_t now_us, LinkHandler *handler,
                                     void *context) {
    transport->kind->receive(transport, now_us, handler, context);
}

static inline void transport_flush(Transport *transport) {
    transport->kind->flush(transport);
}

/* Accepts NULL. Close its links first. */
static inline void transport_destroy(Transport *transport) {
    if (transport) transport->kind->destroy(transport);
}

/* Copies `message`. An empty one is not sent. */
static inline void link_send(Link *link, Bytes message, Delivery delivery) {
    if (message.size > 0) link->transport->kind->send(link, message, delivery);
}

/* Delivers what was sent, unless the reason is REASON_LOST. No event follows at this end. */
static inline void link_close(Link *link, Reason reason) {
    link->transport->kind->close(link, reason);
}
