/* The read-only routes: the status page, its replays, metrics and health. They run on a daemon's thread, so
 * that no request can delay a tick: all they ask of the loop is an Overview, 20 times a second at most. */
#pragma once

#include "server/services/overview.h"
#include "server/web/daemon.h"

typedef struct {
    const char *data_folder;
    /* Called on the loop. The result is the site's. */
    Overview (*take_overview)(void *context);
    void *context;
} StatusSource;

typedef struct StatusSite StatusSite;

/* `beside_game` says that the browser game is one folder up, to be linked to. */
StatusSite *status_site_open(uv_loop_t *loop, StatusSource source, bool beside_game);
/* Stops `daemon`, which may be NULL, once no request waits. The memory is released as the loop runs on. */
void status_site_close(StatusSite *site, Daemon *daemon);
/* Its context is the site. */
HttpRoute status_site_route;
