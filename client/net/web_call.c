#include "client/net/web_call.h"

#include <stdio.h>
#include <string.h>

#include "protocol/link/socket_address.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "shared/os/stream.h"

enum { ANSWER_MAX = 16 << 10 };

typedef enum { STEP_NO_SOCKET, STEP_CONNECTING, STEP_SECURING, STEP_UPGRADING } CallStep;

struct WebCall {
    CallStep step;
    Error no_socket;
    uv_os_sock_t socket;
    Tls *tls;
    ByteStream stream;
    WebSocketKey key;
    Buffer request, answer;
};

static ptrdiff_t read_socket(void *call, uint8_t *out, size_t size) {
    return stream_read(((WebCall *)call)->socket, out, size);
}

static ptrdiff_t write_socket(void *call, Bytes bytes) {
    return stream_write(((WebCall *)call)->socket, bytes);
}

WebCall *web_call_start(const Address *address, Endpoint to, TlsTrust *trust) {
    WebCall *call = NEW(WebCall);
    SocketAddress socket_address = endpoint_for_socket(to);
    if (stream_connect(&socket_address.any, &call->socket, &call->no_socket)) call->step = STEP_CONNECTING;
    call->stream = (ByteStream){call, read_socket, write_socket};
    if (trust) {
        call->tls = tls_create(trust, call->stream);
        call->stream = tls_stream(call->tls);
    }
    call->key = websocket_new_key();
    AddressText host = address_authority(address);
    buffer_printf(&call->request,
                  "GET %sws HTTP/1.1\r\nHost: %s\r\nUser-Agent: Hoprace/" HOPRACE_VERSION "\r\n"
                  "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
                  address->path, host.text, call->key.text);
    return call;
}

void web_call_end(WebCall *call) {
    if (!call) return;
    tls_destroy(call->tls);
    if (call->step != STEP_NO_SOCKET) stream_close(call->socket);
    buffer_free(&call->request);
    buffer_free(&call->answer);
    free(call);
}

static bool check_answer(const WebCall *call, Error *error) {
    const char *answer = buffer_text(&call->answer);
    char status[4] = "";
    WebSocketKey accept = websocket_accept_key(call->key.text);
    sscanf(answer, "HTTP/1.%*1[01] %3[0-9]", status);
    if (strcmp(status, "101") == 0 && strstr(answer, accept.text)) return true;
    if (status[0] == '3')
        return fail(error, N_("it has moved (HTTP %s); copy the link from a browser"), status);
    if (status[0] == '5') return fail(error, N_("the server behind it is down (HTTP %s)"), status);
    return fail(error, N_("no Hoprace server is there (%s%s); check the link"),
                *status ? "HTTP " : "not HTTP", status);
}

/* A byte at a time, so that no frame is read with it. */
static WebCallState upgrade(WebCall *call, Error *error) {
    ptrdiff_t count = byte_stream_drain(call->stream, &call->request) ? 1 : -1;
    for (uint8_t byte; count > 0 && call->answer.size < ANSWER_MAX;) {
        count = call->stream.read(call->stream.context, &byte, 1);
        if (count <= 0) break;
        buffer_append_byte(&call->answer, byte);
        if (byte == '\n' && text_ends_with(buffer_text(&call->answer), "\r\n\r\n"))
            return check_answer(call, error) ? CALL_OPEN : CALL_FAILED;
    }
    if (count == 0) return CALL_OPENING;
    error_set(error, N_("it did not answer as a Hoprace server does; check the link"));
    return CALL_FAILED;
}

WebCallState web_call_advance(WebCall *call, Error *error) {
    if (call->step == STEP_NO_SOCKET) {
        *error = call->no_socket;
        return CALL_UNREACHED;
    }
    if (call->step == STEP_CONNECTING) {
        StreamState state = stream_state(call->socket, error);
        if (state != STREAM_CONNECTED) return state == STREAM_FAILED ? CALL_UNREACHED : CALL_OPENING;
        call->step = call->tls ? STEP_SECURING : STEP_UPGRADING;
    }
    if (call->step == STEP_SECURING) {
        TlsState state = tls_greet(call->tls, error);
        if (state != TLS_READY) return state == TLS_FAILED ? CALL_FAILED : CALL_OPENING;
        call->step = STEP_UPGRADING;
    }
    return upgrade(call, error);
}

ByteStream web_call_stream(const WebCall *call) {
    return call->stream;
}
