#include "server/listen/websockets.h"

#include <string.h>

#include "protocol/link/websocket.h"
#include "server/hub/allowance.h"
#include "server/listen/link_limits.h"
#include "shared/base/memory.h"
#include "shared/os/stream.h"

enum { ARRIVALS_MAX = 256, UPGRADE_INTERVAL_MS = 50 };

typedef struct WebLink {
    Link link;
    struct WebLink *next;
    UpgradedSocket upgraded;
    Buffer early;
    size_t early_read;
    WebSocket *websocket;
} WebLink;

typedef struct {
    Transport transport;
    WebListener *web;
} WebTransport;

struct WebListener {
    Listener listener;
    WebTransport transport;
    Ticker *ticker;
    void (*on_closed)(void *context);
    void *context;
    WebLink *links; /* With those that are saying goodbye. */
    int link_count, links_max;
    AddressAllowances upgrades;
    uv_async_t waker;
    uv_mutex_t mutex; /* Guards the rest. */
    WebLink *arrivals[ARRIVALS_MAX];
    int arrival_count;
    bool closed;
};

static ptrdiff_t read_link(void *context, uint8_t *out, size_t size) {
    WebLink *link = context;
    size_t early = link->early.size - link->early_read;
    if (early == 0) return stream_read(link->upgraded.socket, out, size);
    if (size > early) size = early;
    memcpy(out, link->early.data + link->early_read, size);
    link->early_read += size;
    return (ptrdiff_t)size;
}

static ptrdiff_t write_link(void *context, Bytes bytes) {
    return stream_write(((WebLink *)context)->upgraded.socket, bytes);
}

static void release(WebLink *link) {
    stream_close(link->upgraded.socket);
    websocket_destroy(link->websocket);
    buffer_free(&link->early);
    free(link);
}

void web_listener_take(WebListener *web, UpgradedSocket upgraded, Bytes early) {
    WebLink *link = NEW(WebLink);
    link->link = (Link){.transport = &web->transport.transport, .peer = upgraded.from};
    link->upgraded = upgraded;
    if (early.size > 0) buffer_append(&link->early, early.data, early.size);
    stream_tune(upgraded.socket);
    uv_mutex_lock(&web->mutex);
    bool taken = !web->closed && web->arrival_count < ARRIVALS_MAX;
    if (taken) {
        web->arrivals[web->arrival_count++] = link;
        uv_async_send(&web->waker);
    }
    uv_mutex_unlock(&web->mutex);
    if (!taken) release(link);
}

static int take_arrivals(WebListener *web, WebLink *arrivals[static ARRIVALS_MAX]) {
    uv_mutex_lock(&web->mutex);
    int count = web->arrival_count;
    for (int i = 0; i < count; i++) arrivals[i] = web->arrivals[i];
    web->arrival_count = 0;
    uv_mutex_unlock(&web->mutex);
    return count;
}

static bool has_room_for(WebListener *web, Ip ip, uint64_t now_us) {
    int allowed = links_per_address(web->ticker);
    if (web->link_count >= web->links_max) return false;
    if (allowed == 0) return true;
    Rate rate = {.burst = 2 * (uint32_t)allowed, .interval_ms = UPGRADE_INTERVAL_MS};
    if (!allowance_take(allowance_of_address(&web->upgrades, ip), rate, now_us / 1000)) return false;
    Ip household = ip_household(ip);
    for (const WebLink *link = web->links; link; link = link->next)
        allowed -= ip_equal(ip_household(link->link.peer.ip), household);
    return allowed > 0;
}

/* Those past a limit get no reason, so that a player who is rejoining tries again. */
static void admit_arrivals(WebListener *web, uint64_t now_us, LinkHandler *handler, void *context) {
    WebLink *arrivals[ARRIVALS_MAX];
    int count = take_arrivals(web, arrivals);
    for (int i = 0; i < count; i++) {
        WebLink *link = arrivals[i];
        if (!has_room_for(web, link->link.peer.ip, now_us)) {
            release(link);
            continue;
        }
        link->websocket =
            websocket_create(WEBSOCKET_SERVER, (ByteStream){link, read_link, write_link}, &link->link);
        link->next = web->links;
        web->links = link;
        web->link_count++;
        handler(context, &(LinkEvent){.kind = LINK_OPENED, .link = &link->link});
    }
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    WebListener *web = ((WebTransport *)transport)->web;
    admit_arrivals(web, now_us, handler, context);
    for (WebLink *link = web->links; link; link = link->next)
        websocket_receive(link->websocket, now_us, handler, context);
}

static void send_message(Link *link, Bytes message, Delivery delivery) {
    websocket_send(((WebLink *)link)->websocket, message, delivery);
}

static void close_link(Link *link, Reason reason) {
    websocket_close(((WebLink *)link)->websocket, reason);
}

static void remove_link(WebListener *web, WebLink **place) {
    WebLink *link = *place;
    *place = link->next;
    web->link_count--;
    release(link);
}

static void flush(Transport *transport) {
    WebListener *web = ((WebTransport *)transport)->web;
    for (WebLink **place = &web->links; *place;) {
        websocket_flush((*place)->websocket);
        if (websocket_is_over((*place)->websocket))
            remove_link(web, place);
        else
            place = &(*place)->next;
    }
}

static void destroy(Transport *transport) {
    WebListener *web = ((WebTransport *)transport)->web;
    uv_mutex_destroy(&web->mutex);
    free(web);
}

static const TransportKind WEBSOCKETS = {
    .receive = receive, .send = send_message, .close = close_link, .flush = flush, .destroy = destroy};

static bool sweep(Listener *listener) {
    return ((WebListener *)listener)->link_count == 0;
}

static void on_arrival(uv_async_t *waker) {
    ticker_wake(((WebListener *)waker->data)->ticker);
}

static void on_waker_closed(uv_handle_t *waker) {
    transport_destroy(((WebListener *)waker->data)->listener.transport);
}

static void close_listener(Listener *listener) {
    WebListener *web = (WebListener *)listener;
    uv_mutex_lock(&web->mutex);
    web->closed = true;
    uv_mutex_unlock(&web->mutex);
    for (int i = 0; i < web->arrival_count; i++) release(web->arrivals[i]);
    while (web->links) remove_link(web, &web->links);
    web->on_closed(web->context);
    uv_close((uv_handle_t *)&web->waker, on_waker_closed);
}

WebListener *web_listen(uv_loop_t *loop, Ticker *ticker, int max_players, void (*on_closed)(void *context),
                        void *context) {
    WebListener *web = NEW(WebListener);
    web->transport = (WebTransport){.transport.kind = &WEBSOCKETS, .web = web};
    web->listener =
        (Listener){.transport = &web->transport.transport, .sweep = sweep, .close = close_listener};
    web->ticker = ticker;
    web->on_closed = on_closed;
    web->context = context;
    web->links_max = max_players + SPARE_LINKS;
    web->waker.data = web;
    if (uv_async_init(loop, &web->waker, on_arrival) || uv_mutex_init(&web->mutex))
        abort(); /* As when memory runs out. */
    stream_allow_many();
    ticker_serve(ticker, &web->listener);
    return web;
}
