/* An HTTP server on a thread of its own, which answers GET and HEAD, one request to a connection. */
#pragma once

#include <uv.h>

#include "protocol/endpoint.h"
#include "server/web/reply.h"

typedef struct {
    struct MHD_Connection *connection;
    const char *path;
    bool resumed; /* It was suspended, and comes for the second time. */
} HttpRequest;

/* Called on the daemon's thread. */
typedef Reply HttpRoute(void *context, HttpRequest request);

typedef struct Daemon Daemon;

/* Port 0 in `address` is replaced by the one chosen. The address :: stands for those of both families.
 * NULL on failure. */
Daemon *daemon_start(uv_loop_t *loop, Endpoint *address, HttpRoute *route, void *context, Error *error);
/* Accepts NULL. No request may be suspended. */
void daemon_stop(Daemon *daemon);
