#include "protocol/link/loopback.h"

#include <string.h>

#include "shared/base/memory.h"

typedef struct PipeEnd PipeEnd;

struct PipeEnd {
    Link link;
    bool open;
    PipeEnd *far;  /* NULL once either is closed. */
    PipeEnd *next; /* Of its side. */
};

typedef struct Side Side;

struct Side {
    Transport transport;
    Side *far; /* NULL once that is destroyed. */
    PipeEnd *ends;
    Buffer waiting; /* Each LinkEvent is followed by its message. */
};

/* Nobody can listen in, so there is nothing to encrypt. */
static const Seal IN_MEMORY;

static void post(PipeEnd *to, LinkEvent event) {
    Buffer *waiting = &((Side *)to->link.transport)->waiting;
    event.link = &to->link;
    buffer_append(waiting, &event, sizeof event);
    buffer_append(waiting, event.message.data, event.message.size);
}

static PipeEnd *open_end(Side *side) {
    PipeEnd *end = NEW(PipeEnd);
    *end = (PipeEnd){
        .link = {.transport = &side->transport, .seal = &IN_MEMORY}, .open = true, .next = side->ends};
    ip_parse("127.0.0.1", &end->link.peer.ip);
    post(end, (LinkEvent){.kind = LINK_OPENED});
    return side->ends = end;
}

static Link *dial(Transport *transport) {
    Side *side = (Side *)transport;
    if (!side->far) return NULL;
    PipeEnd *end = open_end(side);
    end->far = open_end(side->far);
    end->far->far = end;
    return &end->link;
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    (void)delivery;
    PipeEnd *far = ((PipeEnd *)link)->far;
    if (far) post(far, (LinkEvent){.kind = LINK_MESSAGE, .message = message});
}

static void close_link(Link *link, Reason reason) {
    PipeEnd *end = (PipeEnd *)link;
    end->open = false;
    if (!end->far) return;
    post(end->far, (LinkEvent){.kind = LINK_CLOSED, .reason = reason});
    end->far->far = NULL;
    end->far = NULL;
}

static void free_closed_ends(Side *side) {
    for (PipeEnd **at = &side->ends, *end; (end = *at);) {
        if (end->open) {
            at = &end->next;
        } else {
            *at = end->next;
            free(end);
        }
    }
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    (void)now_us;
    Side *side = (Side *)transport;
    LinkEvent event;
    for (size_t at = 0; at < side->waiting.size; at += sizeof event + event.message.size) {
        memcpy(&event, side->waiting.data + at, sizeof event);
        event.message.data = side->waiting.data + at + sizeof event;
        PipeEnd *end = (PipeEnd *)event.link;
        if (end->open) handler(context, &event);
        if (event.kind == LINK_CLOSED) end->open = false;
    }
    buffer_truncate(&side->waiting, 0);
    free_closed_ends(side);
}

static void flush(Transport *transport) {
    (void)transport;
}

static void destroy(Transport *transport) {
    Side *side = (Side *)transport;
    for (PipeEnd *end = side->ends; end; end = end->next) close_link(&end->link, REASON_LOST);
    free_closed_ends(side);
    if (side->far) {
        side->far->far = NULL;
        error_set(&side->far->transport.problem, "%s", reason_text(REASON_STOPPING));
    }
    buffer_free(&side->waiting);
    free(side);
}

static const TransportKind LOOPBACK = {dial, receive, send_message, close_link, flush, destroy};

Loopback loopback_create(void) {
    Side *server = NEW(Side), *client = NEW(Side);
    *server = (Side){.transport.kind = &LOOPBACK, .far = client};
    *client = (Side){.transport.kind = &LOOPBACK, .far = server};
    return (Loopback){&server->transport, &client->transport};
}
