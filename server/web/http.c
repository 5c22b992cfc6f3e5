#include "server/web/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <string.h>

#include "server/web/deadlines.h"
#include "server/web/metrics.h"
#include "server/web/page.h"
#include "server/web/records_reader.h"
#include "server/web/status_json.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum {
    FRESH_US = 50 * 1000,
    LOOP_PATIENCE_NS = 2000 * 1000 * 1000,
    CONNECTIONS_MAX = EXCHANGES_MAX + 128, /* With those that have been cut off, but not yet closed. */
    CONNECTION_MEMORY = 128 << 10,         /* Browsers send us the cookies of every other site on the host. */
    IDLE_SECONDS = 10,
};

static const unsigned char STYLE[] = {
#include "style.css.inc"
};
static const unsigned char SCRIPT[] = {
#include "live.js.inc"
};
static const char PLAIN[] = "text/plain; charset=utf-8";

struct Http {
    uv_async_t wake;
    OverviewSource *source;
    void *context;
    struct MHD_Daemon *daemon;
    Deadlines *deadlines;
    RecordsReader *reader;
    Path replays;
    /* The web thread's. */
    Overview overview;
    uint64_t overview_at_us;
    /* Shared. */
    uv_mutex_t mutex;
    uv_cond_t answered;
    Overview *wanted; /* Set while the web thread waits for the loop to fill it. */
    bool closing;
};

typedef struct {
    unsigned status;
    const char *type;
    struct MHD_Response *body;
} Reply;

static void on_wake(uv_async_t *wake) {
    Http *http = wake->data;
    uv_mutex_lock(&http->mutex);
    if (http->wanted) *http->wanted = http->source(http->context);
    http->wanted = NULL;
    uv_cond_signal(&http->answered);
    uv_mutex_unlock(&http->mutex);
}

static bool ask_loop(Http *http, Overview *overview) {
    uv_mutex_lock(&http->mutex);
    http->wanted = overview;
    uv_async_send(&http->wake);
    while (http->wanted && !http->closing &&
           uv_cond_timedwait(&http->answered, &http->mutex, LOOP_PATIENCE_NS) == 0) {
    }
    bool answered = !http->wanted;
    http->wanted = NULL;
    uv_mutex_unlock(&http->mutex);
    return answered;
}

static bool refresh_overview(Http *http) {
    if (process_now_us() - http->overview_at_us < FRESH_US) return true;
    overview_free(&http->overview);
    if (!ask_loop(http, &http->overview)) return false;
    http->overview_at_us = process_now_us();
    return true;
}

/* `text` lasts for ever. */
static Reply fixed_reply(unsigned status, const char *type, const void *text) {
    return (Reply){status, type,
                   MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_PERSISTENT)};
}

static Reply replay_reply(const Http *http, const char *name) {
    Path path = path_join(http->replays.text, name);
    uv_fs_t request = {0};
    int file = replay_name_is_valid(name)
                   ? uv_fs_open(NULL, &request, path.text, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0, NULL)
                   : -1;
    uv_fs_req_cleanup(&request);
    if (file < 0) return fixed_reply(MHD_HTTP_NOT_FOUND, PLAIN, "no such replay\n");
    uint64_t size = uv_fs_fstat(NULL, &request, file, NULL) == 0 ? request.statbuf.st_size : 0;
    uv_fs_req_cleanup(&request);
    return (Reply){MHD_HTTP_OK, "application/octet-stream", MHD_create_response_from_fd64(size, file)};
}

static void write_page(const Http *http, Buffer *out) {
    Buffer records = {0};
    records_reader_copy(http->reader, &records);
    page_write(&http->overview, buffer_text(&records), out);
    buffer_free(&records);
}

static void write_health(const Http *http, Buffer *out) {
    (void)http;
    buffer_printf(out, "ok\n");
}

static void write_status(const Http *http, Buffer *out) {
    status_json_write(&http->overview, out);
}

static void write_metrics(const Http *http, Buffer *out) {
    metrics_write(&http->overview, out);
}

static const struct {
    const char *path, *type;
    void (*write)(const Http *http, Buffer *out);
} LIVE_ROUTES[] = {
    {"/", "text/html; charset=utf-8", write_page},
    {"/status.json", "application/json", write_status},
    {"/metrics", "text/plain; version=0.0.4; charset=utf-8", write_metrics},
    {"/healthz", PLAIN, write_health},
};

static Reply route(Http *http, const char *method, const char *path) {
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        return fixed_reply(MHD_HTTP_METHOD_NOT_ALLOWED, PLAIN, "this site is read-only\n");
    if (strcmp(path, "/style.css") == 0) return fixed_reply(MHD_HTTP_OK, "text/css; charset=utf-8", STYLE);
    if (strcmp(path, "/live.js") == 0)
        return fixed_reply(MHD_HTTP_OK, "text/javascript; charset=utf-8", SCRIPT);
    if (strncmp(path, "/replays/", 9) == 0) return replay_reply(http, path + 9);
    for (size_t i = 0; i < COUNT_OF(LIVE_ROUTES); i++) {
        if (strcmp(path, LIVE_ROUTES[i].path) != 0) continue;
        if (!refresh_overview(http))
            return fixed_reply(MHD_HTTP_SERVICE_UNAVAILABLE, PLAIN, "the game is not running\n");
        Buffer body = {0};
        LIVE_ROUTES[i].write(http, &body);
        return (Reply){MHD_HTTP_OK, LIVE_ROUTES[i].type,
                       MHD_create_response_from_buffer(body.size, body.data, MHD_RESPMEM_MUST_FREE)};
    }
    return fixed_reply(MHD_HTTP_NOT_FOUND, PLAIN, "no such page\n");
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state) {
    (void)version, (void)upload, (void)upload_size;
    Http *http = context;
    if (!*state) {
        *state = http; /* A request that waited for the records comes here again. */
        deadlines_extend(http->deadlines, connection);
        if (strcmp(path, "/") == 0 && records_reader_await(http->reader, connection)) return MHD_YES;
    }
    Reply reply = route(http, method, path);
    if (!reply.body) return MHD_NO;
    MHD_add_response_header(reply.body, "Content-Type", reply.type);
    MHD_add_response_header(reply.body, "Allow", "GET, HEAD");
    MHD_add_response_header(reply.body, "Cache-Control", "no-cache");
    MHD_add_response_header(reply.body, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(
        reply.body, "Content-Security-Policy",
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data:");
    enum MHD_Result queued = MHD_queue_response(connection, reply.status, reply.body);
    MHD_destroy_response(reply.body);
    return queued;
}

static bool start_daemon(Http *http, Endpoint *address, Error *error) {
    struct sockaddr_in socket_address = {
        .sin_family = AF_INET, .sin_addr.s_addr = ip_v4(address->ip), .sin_port = htons(address->port)};
    /* clang-format off */
    http->daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, address->port,
                                    NULL, NULL, on_request, http,
                                    MHD_OPTION_SOCK_ADDR, &socket_address,
                                    MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_MAX,
                                    MHD_OPTION_NOTIFY_CONNECTION, deadlines_notify, http->deadlines,
                                    MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
                                    MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                                    MHD_OPTION_END);
    /* clang-format on */
    if (http->daemon) {
        address->port = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
        return true;
    }
    const char *cause = uv_strerror(uv_translate_sys_error(errno));
    EndpointText text = endpoint_text(*address);
    return fail(error, "cannot serve HTTP on %s: %s; choose another address with --http", text.text, cause);
}

Http *http_open(uv_loop_t *loop, Endpoint *address, const char *data_folder, OverviewSource *source,
                void *context, Error *error) {
    Http *http = NEW(Http);
    http->source = source;
    http->context = context;
    http->wake.data = http;
    if (uv_async_init(loop, &http->wake, on_wake) || uv_mutex_init(&http->mutex) ||
        uv_cond_init(&http->answered))
        abort(); /* As when memory runs out. */
    http->replays = path_join(data_folder, "replays");
    http->deadlines = deadlines_open(loop);
    http->reader = records_reader_open(data_folder);
    if (start_daemon(http, address, error)) return http;
    http_close(http);
    return NULL;
}

static void release(uv_handle_t *wake) {
    Http *http = wake->data;
    uv_cond_destroy(&http->answered);
    uv_mutex_destroy(&http->mutex);
    overview_free(&http->overview);
    records_reader_close(http->reader);
    free(http);
}

void http_close(Http *http) {
    uv_mutex_lock(&http->mutex);
    http->closing = true;
    uv_cond_signal(&http->answered);
    uv_mutex_unlock(&http->mutex);
    records_reader_stop(http->reader);
    if (http->daemon) MHD_stop_daemon(http->daemon);
    deadlines_close(http->deadlines);
    uv_close((uv_handle_t *)&http->wake, release);
}
