/* Asks the home router to forward the server's port, keeps the lease fresh, and gives it back at the end.
 * The talking is done on the thread pool, and the outcome goes to the log. */
#pragma once

#include <uv.h>

#include "server/log/log.h"

typedef struct Upnp Upnp;
typedef enum { UPNP_GAME, UPNP_WEB } UpnpPort; /* UDP and TCP. */

/* Looks for a router from the address of `endpoint`. */
Upnp *upnp_open(uv_loop_t *loop, Log *log, Endpoint endpoint, UpnpPort port);
/* Closes the port and releases `upnp` as the loop runs on. */
void upnp_close(Upnp *upnp);
