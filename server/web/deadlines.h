/* A time limit for each whole HTTP exchange. libmicrohttpd limits only silence, which a byte now and then
 * defeats. When too many connections are open the one that has had longest goes, so that those who hang on
 * cannot keep a newcomer out. */
#pragma once

#include <microhttpd.h>
#include <uv.h>

enum { EXCHANGES_MAX = 384, REQUEST_SECONDS = 10, RESPONSE_SECONDS = 120 };

typedef struct Deadlines Deadlines;

Deadlines *deadlines_open(uv_loop_t *loop);
/* After the daemon has stopped. Its memory is released as the loop runs on. */
void deadlines_close(Deadlines *deadlines);

/* The rest are for the daemon's thread. This one is its MHD_OPTION_NOTIFY_CONNECTION. */
void deadlines_notify(void *context, struct MHD_Connection *connection, void **socket_context,
                      enum MHD_ConnectionNotificationCode code);
/* The request is in, and the response's time begins. */
void deadlines_extend(Deadlines *deadlines, struct MHD_Connection *connection);
/* The connection is being upgraded, and others will watch it. */
void deadlines_lift(Deadlines *deadlines, struct MHD_Connection *connection);
