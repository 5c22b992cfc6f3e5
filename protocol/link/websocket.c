#include "protocol/link/websocket.h"

#include <mbedtls/md.h>
#include <sodium.h>
#include <string.h>
#include <wslay/wslay.h>

#include "shared/base/memory.h"

enum {
    REASON_CODE_FIRST = 4000,
    /* A turn's reading. A client has little to say, and what it sends beyond this waits in its own socket. */
    SERVER_READS = 2 << 10,
    CLIENT_READS = 256 << 10,
    SECOND_US = 1000000,
    GOODBYE_US = 2 * SECOND_US,
};

struct WebSocket {
    wslay_event_context_ptr frames;
    WebSocketRole role;
    ByteStream stream;
    Link *link;
    LinkHandler *handler; /* With its context, while receiving. */
    void *context;
    size_t may_read;
    Buffer unsent;  /* Frames. */
    Buffer latest;  /* A SEND_LATEST message that waits for `unsent` to empty. */
    bool congested; /* The last flush left something unsent. */
    bool closed;    /* The link has ended. */
    bool cut_off;   /* Nothing more will be read or written. */
    uint64_t now_us, closed_at_us, second_began_us;
    int frames_this_second;
};

static size_t read_some(WebSocket *websocket, uint8_t *out, size_t size) {
    if (size > websocket->may_read) size = websocket->may_read;
    if (size == 0 || websocket->cut_off) return 0;
    ptrdiff_t count = websocket->stream.read(websocket->stream.context, out, size);
    websocket->cut_off = count < 0;
    websocket->may_read = count > 0 ? websocket->may_read - (size_t)count : 0;
    return count > 0 ? (size_t)count : 0;
}

static ssize_t on_read(wslay_event_context_ptr frames, uint8_t *out, size_t size, int flags, void *context) {
    (void)flags;
    size_t count = read_some(context, out, size);
    if (count > 0) return (ssize_t)count;
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static ssize_t on_write(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                        void *context) {
    (void)frames, (void)flags;
    buffer_append(&((WebSocket *)context)->unsent, bytes, size);
    return (ssize_t)size;
}

static int on_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t size, void *context) {
    (void)frames, (void)context;
    randombytes_buf(mask, size);
    return 0;
}

static void end_link(WebSocket *websocket, unsigned reason) {
    if (websocket->closed) return;
    websocket->closed = true;
    websocket->closed_at_us = websocket->now_us;
    websocket->handler(websocket->context,
                       &(LinkEvent){.kind = LINK_CLOSED, .link = websocket->link, .reason = reason});
}

static void say_goodbye(WebSocket *websocket, Reason reason) {
    wslay_event_queue_close(websocket->frames, (uint16_t)(REASON_CODE_FIRST + reason), NULL, 0);
    wslay_event_send(websocket->frames);
}

static void dismiss(WebSocket *websocket, Reason reason) {
    say_goodbye(websocket, reason);
    wslay_event_shutdown_read(websocket->frames);
    end_link(websocket, REASON_LOST);
}

static void on_frame(wslay_event_context_ptr frames, const struct wslay_event_on_frame_recv_start_arg *frame,
                     void *context) {
    (void)frames, (void)frame;
    WebSocket *websocket = context;
    if (websocket->role == WEBSOCKET_SERVER && ++websocket->frames_this_second > WEBSOCKET_FRAMES_PER_SECOND)
        dismiss(websocket, REASON_FLOOD);
}

static void on_message(wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
                       void *context) {
    (void)frames;
    WebSocket *websocket = context;
    if (websocket->closed) return;
    if (message->opcode == WSLAY_BINARY_FRAME)
        websocket->handler(websocket->context, &(LinkEvent){.kind = LINK_MESSAGE,
                                                            .link = websocket->link,
                                                            .message = {message->msg, message->msg_length}});
    else if (message->opcode == WSLAY_TEXT_FRAME)
        dismiss(websocket, REASON_INVALID);
    else if (message->opcode == WSLAY_CONNECTION_CLOSE && message->status_code >= REASON_CODE_FIRST)
        end_link(websocket, (unsigned)message->status_code - REASON_CODE_FIRST);
}

WebSocket *websocket_create(WebSocketRole role, ByteStream stream, Link *link) {
    static const struct wslay_event_callbacks CALLBACKS = {.recv_callback = on_read,
                                                           .send_callback = on_write,
                                                           .genmask_callback = on_mask,
                                                           .on_frame_recv_start_callback = on_frame,
                                                           .on_msg_recv_callback = on_message};
    WebSocket *websocket =
        memory_copy(&(WebSocket){.role = role, .stream = stream, .link = link}, sizeof *websocket);
    if ((role == WEBSOCKET_SERVER ? wslay_event_context_server_init : wslay_event_context_client_init)(
            &websocket->frames, &CALLBACKS, websocket))
        abort(); /* As when memory runs out. */
    wslay_event_config_set_max_recv_msg_length(websocket->frames, WEBSOCKET_MESSAGE_MAX);
    return websocket;
}

void websocket_destroy(WebSocket *websocket) {
    if (!websocket) return;
    wslay_event_context_free(websocket->frames);
    buffer_free(&websocket->unsent);
    buffer_free(&websocket->latest);
    free(websocket);
}

void websocket_receive(WebSocket *websocket, uint64_t now_us, LinkHandler *handler, void *context) {
    websocket->handler = handler;
    websocket->context = context;
    websocket->may_read = websocket->role == WEBSOCKET_SERVER ? SERVER_READS : CLIENT_READS;
    if (websocket->closed && websocket->now_us == 0) websocket->closed_at_us = now_us;
    websocket->now_us = now_us;
    if (now_us - websocket->second_began_us >= SECOND_US) {
        websocket->second_began_us = now_us;
        websocket->frames_this_second = 0;
    }
    if (wslay_event_recv(websocket->frames) != 0) websocket->cut_off = true;
    wslay_event_send(websocket->frames); /* Pongs, and the answer to a goodbye or a broken frame. */
    bool reading = wslay_event_want_read(websocket->frames);
    /* To close a socket with bytes unread would reset it, and might lose the goodbye. */
    if (!reading) read_some(websocket, (uint8_t[SERVER_READS]){0}, SERVER_READS);
    if (!reading || websocket->cut_off) end_link(websocket, REASON_LOST);
}

static void frame(WebSocket *websocket, Bytes message) {
    wslay_event_queue_msg(websocket->frames,
                          &(struct wslay_event_msg){WSLAY_BINARY_FRAME, message.data, message.size});
    wslay_event_send(websocket->frames);
}

void websocket_send(WebSocket *websocket, Bytes message, Delivery delivery) {
    if (delivery == SEND_LATEST) buffer_truncate(&websocket->latest, 0);
    if (delivery == SEND_LATEST && websocket->congested)
        buffer_append(&websocket->latest, message.data, message.size);
    else if (delivery == SEND_RELIABLY || websocket->unsent.size <= WEBSOCKET_UNRELIABLE_BACKLOG)
        frame(websocket, message);
}

bool byte_stream_drain(ByteStream stream, Buffer *unsent) {
    ptrdiff_t count = unsent->size > 0 ? stream.write(stream.context, buffer_bytes(unsent)) : 0;
    if (count > 0) {
        memmove(unsent->data, unsent->data + count, unsent->size - (size_t)count);
        buffer_truncate(unsent, unsent->size - (size_t)count);
    }
    return count >= 0;
}

static void write_unsent(WebSocket *websocket) {
    websocket->cut_off = websocket->cut_off || !byte_stream_drain(websocket->stream, &websocket->unsent) ||
                         websocket->unsent.size > WEBSOCKET_BACKLOG_MAX;
}

void websocket_flush(WebSocket *websocket) {
    write_unsent(websocket);
    if (websocket->unsent.size == 0 && websocket->latest.size > 0) {
        frame(websocket, buffer_bytes(&websocket->latest));
        buffer_truncate(&websocket->latest, 0);
        write_unsent(websocket);
    }
    websocket->congested = websocket->unsent.size > 0;
}

void websocket_close(WebSocket *websocket, Reason reason) {
    websocket->closed = true;
    websocket->closed_at_us = websocket->now_us;
    say_goodbye(websocket, reason);
    write_unsent(websocket);
    websocket->cut_off |= reason == REASON_LOST;
}

bool websocket_is_over(const WebSocket *websocket) {
    bool parted = wslay_event_get_close_received(websocket->frames) && websocket->unsent.size == 0;
    return websocket->closed &&
           (websocket->cut_off || parted || websocket->now_us - websocket->closed_at_us >= GOODBYE_US);
}

static WebSocketKey key_of(const uint8_t *bytes, size_t size) {
    WebSocketKey key;
    sodium_bin2base64(key.text, sizeof key.text, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    return key;
}

WebSocketKey websocket_new_key(void) {
    uint8_t nonce[16];
    randombytes_buf(nonce, sizeof nonce);
    return key_of(nonce, sizeof nonce);
}

WebSocketKey websocket_accept_key(const char *key) {
    Buffer text = {0};
    uint8_t hash[20];
    buffer_printf(&text, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key); /* RFC 6455, section 1.3. */
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA1), text.data, text.size, hash);
    buffer_free(&text);
    return key_of(hash, sizeof hash);
}
