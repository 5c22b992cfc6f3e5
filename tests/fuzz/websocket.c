/* Whatever follows a WebSocket's handshake, at either end. Each message is sent back. */
#include "protocol/link/websocket.h"

#include "tests/fuzz/fuzz.h"

enum { TURN_US = 16667, TURNS_AFTER_THE_END = 2 };

typedef struct {
    WebSocket *websocket;
    Bytes unread;
    bool closed;
} FuzzedEnd;

static ptrdiff_t read_input(void *context, uint8_t *out, size_t size) {
    Bytes *unread = &((FuzzedEnd *)context)->unread;
    if (unread->size == 0) return -1;
    if (size > unread->size) size = unread->size;
    memcpy(out, unread->data, size);
    *unread = (Bytes){unread->data + size, unread->size - size};
    return (ptrdiff_t)size;
}

static ptrdiff_t write_slowly(void *context, Bytes bytes) {
    (void)context;
    return (ptrdiff_t)(bytes.size / 2);
}

static void echo(void *context, const LinkEvent *event) {
    FuzzedEnd *end = context;
    REQUIRE(!end->closed && event->message.size <= WEBSOCKET_MESSAGE_MAX);
    end->closed = event->kind == LINK_CLOSED;
    if (!end->closed) websocket_send(end->websocket, event->message, event->message.size % 3);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (WebSocketRole role = WEBSOCKET_CLIENT; role <= WEBSOCKET_SERVER; role++) {
        FuzzedEnd end = {.unread = {data, size}};
        end.websocket = websocket_create(role, (ByteStream){&end, read_input, write_slowly}, NULL);
        for (uint64_t turn = 1; !websocket_is_over(end.websocket); turn++) {
            REQUIRE(turn <= size + TURNS_AFTER_THE_END);
            websocket_receive(end.websocket, turn * TURN_US, echo, &end);
            websocket_flush(end.websocket);
        }
        REQUIRE(end.closed);
        websocket_destroy(end.websocket);
    }
    return 0;
}
