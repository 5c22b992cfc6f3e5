/* The way in for players who come by WebSocket. The web server hands over each socket once it is upgraded,
 * and from then on the tick reads and writes it. */
#pragma once

#include "server/listen/ticker.h"

typedef struct WebListener WebListener;

typedef struct {
    uv_os_sock_t socket;
    Endpoint from;
} UpgradedSocket;

/* The ticker owns it. When the ticker closes it, it closes every socket and calls `on_closed`, which must
 * see to it that no more are handed over. */
WebListener *web_listen(uv_loop_t *loop, Ticker *ticker, int max_players, void (*on_closed)(void *context),
                        void *context);
/* From any thread. It takes over the socket. `early` is what has been read from the socket already, and is
 * copied. */
void web_listener_take(WebListener *web, UpgradedSocket upgraded, Bytes early);
