/* The way in for players who come by WebSocket. The web server hands over each socket once it is upgraded,
 * and from then on the tick reads and writes it. */
#pragma once

#include "server/listen/ticker.h"

typedef struct WebListener WebListener;

/* An upgraded socket, which stays its giver's until `release` is called, on any thread. */
typedef struct {
    uv_os_sock_t socket;
    Endpoint from;
    void (*release)(void *handle);
    void *handle;
} UpgradedSocket;

/* The ticker owns it. When the ticker closes it, it releases every socket and calls `on_closed`, which must
 * see to it that no more are handed over. */
WebListener *web_listen(uv_loop_t *loop, Ticker *ticker, int max_players, void (*on_closed)(void *context),
                        void *context);
/* From any thread. `early` is what has been read from the socket already, and is copied. */
void web_listener_take(WebListener *web, UpgradedSocket upgraded, Bytes early);
/* The most sockets that it holds at once. */
int web_listener_capacity(const WebListener *web);
