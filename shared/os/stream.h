/* TCP sockets that never block, for code that polls them once a turn instead of running a loop. */
#pragma once

#include <uv.h>

#include "shared/base/buffer.h"

typedef enum { STREAM_CONNECTING, STREAM_CONNECTED, STREAM_FAILED } StreamState;

/* Begins to connect. The caller closes the socket, unless this fails. */
bool stream_connect(const struct sockaddr *to, uv_os_sock_t *stream, Error *error);
StreamState stream_state(uv_os_sock_t stream, Error *error);
/* A second handle to it, which outlives the first. */
bool stream_duplicate(uv_os_sock_t stream, uv_os_sock_t *copy);
void stream_close(uv_os_sock_t stream);
/* Ends it both ways, and leaves it for its owner to close. */
void stream_shut_down(uv_os_sock_t stream);
/* Makes it send at once, and refuse more while a little is unsent, so that stale data piles up nowhere. */
void stream_tune(uv_os_sock_t stream);

/* Each gives the bytes moved: 0 if none can be just now, and -1 once the stream has ended. */
ptrdiff_t stream_read(uv_os_sock_t stream, uint8_t *out, size_t size);
ptrdiff_t stream_write(uv_os_sock_t stream, Bytes bytes);

/* Lets this process have as many open as the system allows; the usual limit is 1,024. */
void stream_allow_many(void);
/* The certificates that the system trusts, or those in SSL_CERT_FILE, as PEM. */
bool stream_read_trusted_roots(Buffer *pem, Error *error);
