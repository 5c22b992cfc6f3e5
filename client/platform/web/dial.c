/* A Transport of the browser's WebSockets. One binary frame is one message. */
#include "client/net/dial.h"

#include "client/platform/web/browser.h"
#include "protocol/seal/sealer.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

/* A browser does not tell a page why. */
#define UNREACHED_ADVICE N_("the server has stopped or is too busy, or a proxy does not pass WebSocket on")

enum {
    CLOSE_CODE_BASE = 4000, /* Plus a Reason. */
    FRAME_SIZE_MAX = 64 << 10,
    FAILURES_MAX = 4,
    /* Behind this many unsent bytes, a message that may be lost is better lost than late. */
    BACKLOG_MAX = 8 << 10,
};

typedef struct PageSocket PageSocket;

struct PageSocket {
    Link link;
    enum { OPENING, OPEN, ENDED } state;
    PageSocket *next;
};

typedef struct {
    Transport transport;
    AddressText url;
    PageSocket *sockets;
    bool reached; /* Ever. */
    int failures;
    uint8_t frame[FRAME_SIZE_MAX];
} PageDialler;

static Link *dial(Transport *transport) {
    PageDialler *dialler = (PageDialler *)transport;
    /* A browser opens sockets to one host in turn, so a second would only wait behind the first. */
    for (const PageSocket *other = dialler->sockets; other; other = other->next)
        if (other->state == OPENING) return NULL;
    PageSocket *socket = NEW(PageSocket);
    if (!browser_socket_open(socket, dialler->url.text)) {
        error_set(&transport->problem,
                  N_("this page cannot reach %s; open that server's browser link in a new tab"),
                  dialler->url.text);
        free(socket);
        return NULL;
    }
    *socket = (PageSocket){.link.transport = transport, .next = dialler->sockets};
    dialler->sockets = socket;
    return &socket->link;
}

static void close_link(Link *link, Reason reason) {
    PageSocket *socket = (PageSocket *)link;
    if (socket->state != ENDED) browser_socket_close(socket, CLOSE_CODE_BASE + (int)reason);
    socket->state = ENDED;
}

static bool next_event(PageDialler *dialler, PageSocket *socket, LinkEvent *event) {
    if (socket->state == ENDED) return false;
    int code = 0, size = browser_socket_next(socket, dialler->frame, sizeof dialler->frame, &code);
    *event = (LinkEvent){.kind = LINK_MESSAGE, .link = &socket->link};
    if (size == SOCKET_OPENED) {
        event->kind = LINK_OPENED;
        socket->state = OPEN;
        dialler->reached = true;
    } else if (size == SOCKET_CLOSED) {
        event->kind = LINK_CLOSED;
        event->reason = code >= CLOSE_CODE_BASE ? (unsigned)(code - CLOSE_CODE_BASE) : REASON_LOST;
        close_link(&socket->link, REASON_LOST);
        if (!dialler->reached && ++dialler->failures == FAILURES_MAX)
            error_set(&dialler->transport.problem, "%s: %s", dialler->url.text, UNREACHED_ADVICE);
    } else if (size != SOCKET_QUIET) {
        event->message = (Bytes){dialler->frame, (size_t)size};
    }
    return size != SOCKET_QUIET;
}

static void free_ended(PageDialler *dialler) {
    for (PageSocket **at = &dialler->sockets, *socket; (socket = *at);) {
        if (socket->state != ENDED) {
            at = &socket->next;
        } else {
            *at = socket->next;
            free(socket);
        }
    }
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    (void)now_us;
    PageDialler *dialler = (PageDialler *)transport;
    for (PageSocket *socket = dialler->sockets; socket; socket = socket->next)
        for (LinkEvent event; next_event(dialler, socket, &event);) handler(context, &event);
    free_ended(dialler);
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    PageSocket *socket = (PageSocket *)link;
    if (socket->state == OPEN && (delivery == SEND_RELIABLY || browser_socket_backlog(socket) < BACKLOG_MAX))
        browser_socket_send(socket, message.data, message.size);
}

/* The browser sends at once. */
static void flush(Transport *transport) {
    (void)transport;
}

static void destroy(Transport *transport) {
    free_ended((PageDialler *)transport);
    free(transport);
}

static const TransportKind FROM_THE_PAGE = {.dial = dial,
                                            .receive = receive,
                                            .send = send_message,
                                            .close = close_link,
                                            .flush = flush,
                                            .destroy = destroy};

Transport *dial_address(const Address *address, int sessions) {
    (void)sessions;
    PageDialler *dialler = NEW(PageDialler);
    dialler->transport.kind = &FROM_THE_PAGE;
    dialler->url = address_text(address);
    return sealer_for_client(&dialler->transport);
}
