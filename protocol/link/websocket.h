/* One end of a WebSocket, after its HTTP handshake: a binary frame is one message, and the close code is
 * 4000 + Reason. It touches no socket but through its ByteStream, and its work and memory are bounded
 * whatever the other end does. */
#pragma once

#include "protocol/link/link.h"

enum {
    WEBSOCKET_MESSAGE_MAX = 4096,
    WEBSOCKET_FRAMES_PER_SECOND = 2500,      /* From a client. It includes pings, which no hub sees. */
    WEBSOCKET_UNRELIABLE_BACKLOG = 48 << 10, /* With more than this unsent, only reliable messages queue. */
    WEBSOCKET_BACKLOG_MAX = 128 << 10,       /* With more than this, the link is lost. */
};

/* Each function gives the bytes moved: 0 if none can be just now, and -1 once the stream has ended. */
typedef struct {
    void *context;
    ptrdiff_t (*read)(void *context, uint8_t *out, size_t size);
    ptrdiff_t (*write)(void *context, Bytes bytes);
} ByteStream;

/* Writes what it can of `unsent`, and keeps the rest there. False once the stream has ended. */
bool byte_stream_drain(ByteStream stream, Buffer *unsent);

typedef enum { WEBSOCKET_CLIENT, WEBSOCKET_SERVER } WebSocketRole;
typedef struct WebSocket WebSocket;

/* Borrows `link`, to name in events. */
WebSocket *websocket_create(WebSocketRole role, ByteStream stream, Link *link);
void websocket_destroy(WebSocket *websocket); /* Accepts NULL. */

/* These four do what a Transport's do, but never report LINK_OPENED. Go on receiving and flushing a closed
 * one until it is over. */
void websocket_receive(WebSocket *websocket, uint64_t now_us, LinkHandler *handler, void *context);
void websocket_send(WebSocket *websocket, Bytes message, Delivery delivery);
void websocket_close(WebSocket *websocket, Reason reason);
void websocket_flush(WebSocket *websocket);
/* Its link has ended, and the goodbyes are said or overdue. */
bool websocket_is_over(const WebSocket *websocket);

typedef struct {
    char text[32];
} WebSocketKey;

/* For Sec-WebSocket-Key, and the Sec-WebSocket-Accept that answers one. */
WebSocketKey websocket_new_key(void);
WebSocketKey websocket_accept_key(const char *key);
