#include "server/web/deadlines.h"

#include "shared/base/memory.h"
#include "shared/os/process.h"
#include "shared/os/stream.h"

enum { SWEEP_MS = 1000, US_PER_SECOND = 1000 * 1000 };

typedef struct {
    const struct MHD_Connection *connection;
    MHD_socket socket;
    uint64_t due_us;
} Exchange;

struct Deadlines {
    uv_timer_t timer;
    uv_mutex_t mutex; /* Guards the rest. A socket stays open while it is listed. */
    Exchange exchanges[EXCHANGES_MAX];
    int count;
};

static void forget(Deadlines *deadlines, Exchange *exchange) {
    *exchange = deadlines->exchanges[--deadlines->count];
}

/* The daemon sees the end of the stream, and closes the socket itself. */
static void cut_off(Deadlines *deadlines, Exchange *exchange) {
    stream_shut_down(exchange->socket);
    forget(deadlines, exchange);
}

static void sweep(uv_timer_t *timer) {
    Deadlines *deadlines = timer->data;
    uint64_t now_us = process_now_us();
    uv_mutex_lock(&deadlines->mutex);
    for (int i = deadlines->count - 1; i >= 0; i--)
        if (deadlines->exchanges[i].due_us <= now_us) cut_off(deadlines, &deadlines->exchanges[i]);
    uv_mutex_unlock(&deadlines->mutex);
}

static Exchange *find(Deadlines *deadlines, const struct MHD_Connection *connection) {
    for (int i = 0; i < deadlines->count; i++)
        if (deadlines->exchanges[i].connection == connection) return &deadlines->exchanges[i];
    return NULL;
}

static Exchange *first_due(Deadlines *deadlines) {
    Exchange *first = deadlines->exchanges;
    for (int i = 1; i < deadlines->count; i++)
        if (deadlines->exchanges[i].due_us < first->due_us) first = &deadlines->exchanges[i];
    return first;
}

static uint64_t after_seconds(uint64_t seconds) {
    return process_now_us() + seconds * US_PER_SECOND;
}

void deadlines_notify(void *context, struct MHD_Connection *connection, void **socket_context,
                      enum MHD_ConnectionNotificationCode code) {
    (void)socket_context;
    Deadlines *deadlines = context;
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        deadlines_lift(deadlines, connection);
        return;
    }
    MHD_socket socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    uv_mutex_lock(&deadlines->mutex);
    if (deadlines->count == EXCHANGES_MAX) cut_off(deadlines, first_due(deadlines));
    deadlines->exchanges[deadlines->count++] = (Exchange){connection, socket, after_seconds(REQUEST_SECONDS)};
    uv_mutex_unlock(&deadlines->mutex);
}

void deadlines_lift(Deadlines *deadlines, struct MHD_Connection *connection) {
    uv_mutex_lock(&deadlines->mutex);
    Exchange *exchange = find(deadlines, connection);
    if (exchange) forget(deadlines, exchange);
    uv_mutex_unlock(&deadlines->mutex);
}

void deadlines_extend(Deadlines *deadlines, struct MHD_Connection *connection) {
    uv_mutex_lock(&deadlines->mutex);
    Exchange *exchange = find(deadlines, connection);
    if (exchange) exchange->due_us = after_seconds(RESPONSE_SECONDS);
    uv_mutex_unlock(&deadlines->mutex);
}

Deadlines *deadlines_open(uv_loop_t *loop) {
    Deadlines *deadlines = NEW(Deadlines);
    if (uv_mutex_init(&deadlines->mutex)) abort(); /* As when memory runs out. */
    uv_timer_init(loop, &deadlines->timer);
    deadlines->timer.data = deadlines;
    uv_timer_start(&deadlines->timer, sweep, SWEEP_MS, SWEEP_MS);
    return deadlines;
}

static void release(uv_handle_t *timer) {
    Deadlines *deadlines = timer->data;
    uv_mutex_destroy(&deadlines->mutex);
    free(deadlines);
}

void deadlines_close(Deadlines *deadlines) {
    uv_close((uv_handle_t *)&deadlines->timer, release);
}
