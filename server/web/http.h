/* The read-only web server. It has a thread of its own, so that no request can
 * delay a tick: all it asks of the loop is an Overview, 20 times a second at most. */
#pragma once

#include <uv.h>

#include "server/services/overview.h"

typedef struct Http Http;

/* Called on the loop. The result is the web server's. */
typedef Overview OverviewSource(void *context);

/* Port 0 in `address` is replaced by the one chosen. NULL on failure. */
Http *http_open(uv_loop_t *loop, Endpoint *address, const char *data_folder, OverviewSource *source,
                void *context, Error *error);
/* Its memory is released as the loop runs on. */
void http_close(Http *http);
