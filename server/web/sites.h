/* The HTTP servers that the settings ask for: the status page of --http, and the game of --web. */
#pragma once

#include "server/config/settings.h"
#include "server/config/web_settings.h"
#include "server/listen/upnp.h"
#include "server/web/status_site.h"

/* Starts as {0}. */
typedef struct {
    StatusSite *status;
    Daemon *status_daemon;
    Upnp *upnp;
    WebUrl link; /* To hand out; empty without --web. */
    BrowserLink for_players;
} Sites;

/* Logs where each listens. Close them even if this fails. */
bool sites_open(Sites *sites, uv_loop_t *loop, Ticker *ticker, const ServerSettings *settings,
                StatusSource status, Log *log, Error *error);
/* Shows the link and its QR code, if there is one and someone is there to see it. */
void sites_invite(const Sites *sites, const ServerSettings *settings);
/* The game's site stays until `ticker` closes, so that its players get their goodbyes. */
void sites_close(Sites *sites);
