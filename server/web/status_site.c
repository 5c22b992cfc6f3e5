#include "server/web/status_site.h"

#include <string.h>

#include "server/web/metrics.h"
#include "server/web/page.h"
#include "server/web/records_reader.h"
#include "server/web/status_json.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

#define REPLAYS_PATH "/replays/"

enum { FRESH_US = 50 * 1000, LOOP_PATIENCE_NS = 2000 * 1000 * 1000 };

static const unsigned char STYLE[] = {
#include "style.css.inc"
};
static const unsigned char SCRIPT[] = {
#include "live.js.inc"
};

struct StatusSite {
    uv_async_t wake;
    StatusSource source;
    bool beside_game;
    RecordsReader *reader;
    Path replays;
    /* The daemon's. */
    Overview overview;
    uint64_t overview_at_us;
    /* Shared. */
    uv_mutex_t mutex;
    uv_cond_t answered;
    Overview *wanted; /* Set while the daemon waits for the loop to fill it. */
    bool closing;
};

static void on_wake(uv_async_t *wake) {
    StatusSite *site = wake->data;
    uv_mutex_lock(&site->mutex);
    if (site->wanted) *site->wanted = site->source.take_overview(site->source.context);
    site->wanted = NULL;
    uv_cond_signal(&site->answered);
    uv_mutex_unlock(&site->mutex);
}

static bool ask_loop(StatusSite *site, Overview *overview) {
    uv_mutex_lock(&site->mutex);
    site->wanted = overview;
    uv_async_send(&site->wake);
    while (site->wanted && !site->closing &&
           uv_cond_timedwait(&site->answered, &site->mutex, LOOP_PATIENCE_NS) == 0) {
    }
    bool answered = !site->wanted;
    site->wanted = NULL;
    uv_mutex_unlock(&site->mutex);
    return answered;
}

static bool refresh_overview(StatusSite *site) {
    if (process_now_us() - site->overview_at_us < FRESH_US) return true;
    overview_free(&site->overview);
    if (!ask_loop(site, &site->overview)) return false;
    site->overview_at_us = process_now_us();
    return true;
}

static Reply replay_reply(const StatusSite *site, const char *name) {
    Path path = path_join(site->replays.text, name);
    Reply reply;
    if (replay_name_is_valid(name) && reply_file("application/octet-stream", path.text, &reply)) return reply;
    return reply_fixed(MHD_HTTP_NOT_FOUND, PLAIN_TEXT, "no such replay\n");
}

static void write_page(const StatusSite *site, Buffer *out) {
    Buffer records = {0};
    records_reader_copy(site->reader, &records);
    page_write(&site->overview, buffer_text(&records), site->beside_game, out);
    buffer_free(&records);
}

static void write_health(const StatusSite *site, Buffer *out) {
    (void)site;
    buffer_printf(out, "ok\n");
}

static void write_status(const StatusSite *site, Buffer *out) {
    status_json_write(&site->overview, out);
}

static void write_metrics(const StatusSite *site, Buffer *out) {
    metrics_write(&site->overview, out);
}

static const struct {
    const char *path, *type;
    void (*write)(const StatusSite *site, Buffer *out);
} LIVE_ROUTES[] = {
    {"/", HTML_TEXT, write_page},
    {"/status.json", "application/json", write_status},
    {"/metrics", "text/plain; version=0.0.4; charset=utf-8", write_metrics},
    {"/healthz", PLAIN_TEXT, write_health},
};

static Reply reply_for(StatusSite *site, const char *path) {
    if (strcmp(path, "/style.css") == 0) return reply_fixed(MHD_HTTP_OK, "text/css; charset=utf-8", STYLE);
    if (strcmp(path, "/live.js") == 0)
        return reply_fixed(MHD_HTTP_OK, "text/javascript; charset=utf-8", SCRIPT);
    if (text_starts_with(path, REPLAYS_PATH)) return replay_reply(site, path + strlen(REPLAYS_PATH));
    for (size_t i = 0; i < COUNT_OF(LIVE_ROUTES); i++) {
        if (strcmp(path, LIVE_ROUTES[i].path) != 0) continue;
        if (!refresh_overview(site))
            return reply_fixed(MHD_HTTP_SERVICE_UNAVAILABLE, PLAIN_TEXT, "the game is not running\n");
        Buffer body = {0};
        LIVE_ROUTES[i].write(site, &body);
        return reply_buffer(LIVE_ROUTES[i].type, &body);
    }
    return reply_not_found();
}

Reply status_site_route(void *context, HttpRequest request) {
    StatusSite *site = context;
    if (strcmp(request.path, "/") == 0 && !request.resumed &&
        records_reader_await(site->reader, request.connection))
        return (Reply){0};
    Reply reply = reply_for(site, request.path);
    reply_add(reply, "Content-Security-Policy",
              "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src data:");
    return reply;
}

StatusSite *status_site_open(uv_loop_t *loop, StatusSource source, bool beside_game) {
    StatusSite *site = NEW(StatusSite);
    site->source = source;
    site->beside_game = beside_game;
    site->wake.data = site;
    if (uv_async_init(loop, &site->wake, on_wake) || uv_mutex_init(&site->mutex) ||
        uv_cond_init(&site->answered))
        abort(); /* As when memory runs out. */
    site->replays = path_join(source.data_folder, "replays");
    site->reader = records_reader_open(source.data_folder, beside_game);
    return site;
}

static void release(uv_handle_t *wake) {
    StatusSite *site = wake->data;
    uv_cond_destroy(&site->answered);
    uv_mutex_destroy(&site->mutex);
    overview_free(&site->overview);
    records_reader_close(site->reader);
    free(site);
}

void status_site_close(StatusSite *site, Daemon *daemon) {
    uv_mutex_lock(&site->mutex);
    site->closing = true;
    uv_cond_signal(&site->answered);
    uv_mutex_unlock(&site->mutex);
    records_reader_stop(site->reader);
    daemon_stop(daemon);
    uv_close((uv_handle_t *)&site->wake, release);
}
