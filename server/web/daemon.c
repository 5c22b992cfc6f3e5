#include "server/web/daemon.h"

#include <string.h>

#include "protocol/link/socket_address.h"
#include "server/web/deadlines.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum {
    CONNECTIONS_MAX = EXCHANGES_MAX + 128, /* With those that have been cut off, but not yet closed. */
    CONNECTION_MEMORY = 128 << 10,         /* Browsers send us the cookies of every other site on the host. */
    IDLE_SECONDS = 10,
};

struct Daemon {
    struct MHD_Daemon *server;
    Deadlines *deadlines;
    HttpRoute *route;
    void *context;
};

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply) {
    if (!reply.body) return MHD_NO;
    if (!MHD_get_response_header(reply.body, "Cache-Control")) reply_add(reply, "Cache-Control", "no-cache");
    reply_add(reply, "Allow", "GET, HEAD");
    reply_add(reply, "X-Content-Type-Options", "nosniff");
    enum MHD_Result queued = MHD_queue_response(connection, reply.status, reply.body);
    MHD_destroy_response(reply.body);
    return queued;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state) {
    (void)version, (void)upload, (void)upload_size;
    Daemon *daemon = context;
    HttpRequest request = {connection, path, .resumed = *state != NULL};
    *state = daemon;
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return send_reply(connection,
                          reply_fixed(MHD_HTTP_METHOD_NOT_ALLOWED, PLAIN_TEXT, "this site is read-only\n"));
    deadlines_extend(daemon->deadlines, connection);
    Reply reply = daemon->route(daemon->context, request);
    if (reply.status == MHD_HTTP_SWITCHING_PROTOCOLS) deadlines_lift(daemon->deadlines, connection);
    return reply.status == 0 ? MHD_YES : send_reply(connection, reply);
}

static bool is_every_address(Ip ip) {
    return ip_equal(ip, (Ip){0});
}

static struct MHD_Daemon *listen_on(Daemon *daemon, Endpoint address) {
    SocketAddress socket_address = endpoint_for_socket(address);
    unsigned family = ip_is_v4(address.ip)           ? 0
                      : is_every_address(address.ip) ? MHD_USE_DUAL_STACK
                                                     : MHD_USE_IPv6;
    /* clang-format off */
    return MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_ALLOW_UPGRADE | family,
                            address.port, NULL, NULL, on_request, daemon,
                            MHD_OPTION_SOCK_ADDR, &socket_address.any,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_MAX,
                            MHD_OPTION_NOTIFY_CONNECTION, deadlines_notify, daemon->deadlines,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                            MHD_OPTION_END);
    /* clang-format on */
}

Daemon *daemon_start(uv_loop_t *loop, Endpoint *address, HttpRoute *route, void *context, Error *error) {
    Daemon *daemon = memory_copy(
        &(Daemon){.deadlines = deadlines_open(loop), .route = route, .context = context}, sizeof *daemon);
    daemon->server = listen_on(daemon, *address);
    if (!daemon->server && process_socket_error() == UV_EAFNOSUPPORT && is_every_address(address->ip)) {
        address->ip = ip_of_v4(0); /* This system has IPv6 turned off. */
        daemon->server = listen_on(daemon, *address);
    }
    if (daemon->server) {
        address->port = MHD_get_daemon_info(daemon->server, MHD_DAEMON_INFO_BIND_PORT)->port;
        return daemon;
    }
    const char *cause = uv_strerror(process_socket_error());
    EndpointText text = endpoint_text(*address);
    error_set(error, "cannot serve HTTP on %s: %s", text.text, cause);
    daemon_stop(daemon);
    return NULL;
}

void daemon_stop(Daemon *daemon) {
    if (!daemon) return;
    if (daemon->server) MHD_stop_daemon(daemon->server);
    deadlines_close(daemon->deadlines);
    free(daemon);
}
