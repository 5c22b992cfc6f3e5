#include "client/net/web_dialler.h"

#include "client/net/web_call.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/os/process.h"
#include "shared/os/stream.h"

enum {
    NO_ANSWER_US = 7500000, /* Just before a session gives up, with advice about UDP. */
    /* Far away, TCP, TLS and the upgrade take longer than a session waits for one attempt. So a call that is
     * given up while it opens is kept a moment, for the next attempt to take over. */
    SPARE_US = 1000000,
    CALL_LIFE_US = 6000000,
    LINGER_US = 250000,
    LINGER_STEP_MS = 2,
};

typedef struct DialledLink {
    Link link;
    struct DialledLink *next;
    int server, failures; /* The one that is called, and how many have been in vain. */
    WebCall *call;        /* NULL once all have. */
    WebSocket *websocket; /* Once it is open. */
    bool spare;
    uint64_t began_us, spare_since_us;
} DialledLink;

typedef struct {
    Transport transport;
    Address address;
    TlsTrust *trust;
    Endpoint *servers;
    int server_count, next_server;
    bool answered; /* After that, a failure is an outage, and worth trying again. */
    Error cause;   /* What a server that was reached did wrong, or else why none was. */
    uint64_t now_us, first_call_us;
    DialledLink *links;
} WebDialler;

static void give_up(WebDialler *dialler, const char *cause) {
    AddressText where = address_text(&dialler->address);
    if (!dialler->answered && !*dialler->transport.problem.text)
        error_set(&dialler->transport.problem, "%s: %s", where.text, cause);
}

static void call_server(WebDialler *dialler, DialledLink *link, int server) {
    link->server = server % dialler->server_count;
    link->link.peer = dialler->servers[link->server];
    link->call = web_call_start(&dialler->address, link->link.peer, dialler->trust);
}

static Link *dial(Transport *transport) {
    WebDialler *dialler = (WebDialler *)transport;
    if (*transport->problem.text) return NULL;
    if (dialler->first_call_us == 0) dialler->first_call_us = dialler->now_us;
    for (DialledLink *link = dialler->links; link; link = link->next) {
        if (!link->spare || dialler->now_us - link->began_us >= CALL_LIFE_US) continue;
        link->spare = false;
        link->link.owner = NULL;
        return &link->link;
    }
    DialledLink *link = NEW(DialledLink);
    *link = (DialledLink){.link.transport = transport, .next = dialler->links, .began_us = dialler->now_us};
    dialler->links = link;
    call_server(dialler, link, dialler->next_server);
    dialler->next_server = link->server + 1;
    return &link->link;
}

static void open_further(WebDialler *dialler, DialledLink *link, LinkHandler *handler, void *context) {
    Error cause;
    WebCallState state = web_call_advance(link->call, &cause);
    if (state == CALL_OPEN) {
        dialler->answered = true;
        dialler->next_server = link->server;
        link->websocket = websocket_create(WEBSOCKET_CLIENT, web_call_stream(link->call), &link->link);
        handler(context, &(LinkEvent){.kind = LINK_OPENED, .link = &link->link});
    } else if (state != CALL_OPENING) {
        if (state == CALL_FAILED || !*dialler->cause.text) dialler->cause = cause;
        web_call_end(link->call);
        link->call = NULL;
        if (++link->failures < dialler->server_count) {
            call_server(dialler, link, link->server + 1);
            return;
        }
        give_up(dialler, dialler->cause.text);
        handler(context, &(LinkEvent){.kind = LINK_CLOSED, .link = &link->link, .reason = REASON_LOST});
    }
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    WebDialler *dialler = (WebDialler *)transport;
    dialler->now_us = now_us;
    if (dialler->first_call_us > 0 && now_us - dialler->first_call_us >= NO_ANSWER_US)
        give_up(dialler, N_("no answer; check the link, and that the server's TCP port is open"));
    for (DialledLink *link = dialler->links; link; link = link->next) {
        if (link->call && !link->websocket && !link->spare) open_further(dialler, link, handler, context);
        if (link->websocket) websocket_receive(link->websocket, now_us, handler, context);
    }
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    websocket_send(((DialledLink *)link)->websocket, message, delivery);
}

static void close_link(Link *closed, Reason reason) {
    DialledLink *link = (DialledLink *)closed;
    if (link->websocket) {
        websocket_close(link->websocket, reason);
    } else {
        link->spare = true;
        link->spare_since_us = ((WebDialler *)closed->transport)->now_us;
    }
}

static bool is_over(const WebDialler *dialler, const DialledLink *link) {
    if (link->websocket) return websocket_is_over(link->websocket);
    return !link->call || (link->spare && dialler->now_us - link->spare_since_us >= SPARE_US);
}

static void remove_link(DialledLink **place) {
    DialledLink *link = *place;
    *place = link->next;
    websocket_destroy(link->websocket);
    web_call_end(link->call);
    free(link);
}

static void flush(Transport *transport) {
    WebDialler *dialler = (WebDialler *)transport;
    for (DialledLink **place = &dialler->links; *place;) {
        if ((*place)->websocket) websocket_flush((*place)->websocket);
        if (is_over(dialler, *place))
            remove_link(place);
        else
            place = &(*place)->next;
    }
}

static void ignore(void *context, const LinkEvent *event) {
    (void)context, (void)event;
}

static bool is_saying_goodbye(WebDialler *dialler) {
    flush(&dialler->transport);
    bool any = false;
    for (DialledLink *link = dialler->links; link; link = link->next) {
        if (link->websocket) websocket_receive(link->websocket, dialler->now_us, ignore, NULL);
        any |= link->websocket != NULL;
    }
    return any;
}

/* The program may be about to exit, and a socket closed too soon can lose its last words. */
static void linger_and_destroy(Transport *transport) {
    WebDialler *dialler = (WebDialler *)transport;
    for (uint64_t began_us = process_now_us();
         is_saying_goodbye(dialler) && process_now_us() - began_us < LINGER_US;)
        uv_sleep(LINGER_STEP_MS);
    while (dialler->links) remove_link(&dialler->links);
    tls_trust_destroy(dialler->trust);
    free(dialler->servers);
    free(dialler);
}

static const TransportKind WEB_DIALLER = {dial, receive, send_message, close_link, flush, linger_and_destroy};

Transport *web_dialler_create(const Address *address, const Endpoint servers[], int count) {
    WebDialler *dialler = NEW(WebDialler);
    dialler->transport.kind = &WEB_DIALLER;
    dialler->address = *address;
    dialler->servers = memory_copy(servers, (size_t)count * sizeof *servers);
    dialler->server_count = count;
    stream_allow_many();
    if (address->scheme == SCHEME_HTTPS) {
        dialler->trust = tls_trust_create(address->host, &dialler->cause);
        if (!dialler->trust) give_up(dialler, dialler->cause.text);
    }
    return &dialler->transport;
}
