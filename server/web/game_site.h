/* What --web serves: the browser game at /, its WebSocket at /ws, and the status routes under /status/. */
#pragma once

#include "server/config/web_settings.h"
#include "server/web/status_site.h"

/* Port 0 in `address` is replaced by the one chosen. The site closes when `ticker` does, even if this fails.
 */
bool game_site_open(uv_loop_t *loop, Ticker *ticker, Endpoint *address, const TrustedProxies *proxies,
                    int max_players, StatusSource status, Error *error);
