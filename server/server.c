#include "server/server.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>

#include "protocol/link/enet_batch.h"
#include "protocol/seal/key_file.h"
#include "protocol/seal/sealer.h"
#include "server/console/commands.h"
#include "server/console/reload.h"
#include "server/listen/upnp.h"
#include "server/web/sites.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/admin_socket.h"
#include "shared/os/process.h"

enum {
    DRAIN_CHECK_MS = 250,
    RESULTS_SHOWN_MS = 3000, /* After a drain's last race: time to see the results and fetch the replay. */
    STOP_PATIENCE_MS = 1500, /* For a silent router or a slow solver. */
    SAVE_PATIENCE_MS = 30 * 1000,
};

static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP};

typedef struct {
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(SIGNALS)];
    uv_timer_t timer; /* Watches a drain, and then the stop. */
    CommandLine line;
    const ServerSettings *settings;
    Path data;
    Identity identity;
    Services services;
    Levers controls;
    Reloader reloader;
    Ticker *ticker;
    UdpListener *udp;
    Console *console;
    Sites sites;
    Upnp *upnp;
    uint64_t started_ms, deadline_ms;
    bool draining, stopping;
} Server;

static Overview take_overview(void *context) {
    const Server *server = context;
    Overview overview =
        overview_take(server->services.hub, server->ticker, server->udp, server->services.store);
    overview.uptime_seconds = (uv_now(&server->loop) - server->started_ms) / 1000;
    overview.log_lines_dropped = log_dropped(server->services.log);
    overview.draining = server->draining;
    return overview;
}

static void request_stop(Server *server, const char *cause) {
    if (server->stopping) return;
    server->stopping = true;
    LOG(server->services.log, "server_stopping", log_text("cause", cause));
    uv_stop(&server->loop);
}

static void stop(void *server) {
    request_stop(server, "console");
}

static void check_drain(uv_timer_t *timer) {
    Server *server = timer->data;
    uint64_t now = uv_now(timer->loop);
    if (hub_has_running_race(server->services.hub)) server->deadline_ms = now + RESULTS_SHOWN_MS;
    if (now >= server->deadline_ms) request_stop(server, "drained");
}

static void drain(void *context) {
    Server *server = context;
    if (server->draining) return;
    server->draining = true;
    log_event(server->services.log, "server_draining", NULL, NULL);
    hub_drain(server->services.hub);
    uv_timer_start(&server->timer, check_drain, 0, DRAIN_CHECK_MS);
}

static void reload(void *context, Caller *caller) {
    Server *server = context;
    store_reload(server->services.store);
    reload_request(&server->reloader, caller);
}

static void on_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    if (number != SIGHUP || !process_hangup_is_request())
        request_stop(server, number == SIGINT ? "SIGINT" : number == SIGHUP ? "SIGHUP" : "SIGTERM");
    else if (!server->stopping)
        reload(server, NULL);
}

static void on_line(void *context, Caller *caller, char *line) {
    commands_run(&((Server *)context)->controls, caller, line);
}

static void on_input_end(void *context) {
    Server *server = context;
    if (server->settings->stop_on_eof) request_stop(server, "eof");
}

static bool open_store(Server *server, Error *error) {
    if (*server->settings->data)
        TEXT_COPY(server->data.text, server->settings->data);
    else if (!admin_default_folder(&server->data, error))
        return false;
    Database *database = database_open(server->data.text, error);
    if (!database) return false;
    bool loaded = database_load_bans(database, &server->services.bans, error);
    server->services.store = store_create(&server->loop, database, services_for_store(&server->services));
    return loaded;
}

/* A folder that cannot be written to still gives a server, though under a new key each time. */
static bool load_key(Server *server, Error *error) {
    Path file = path_join(server->data.text, SERVER_KEY_FILE);
    if (key_file_load(file.text, &server->identity, error)) return true;
    if (file_exists(file.text)) return false;
    log_error(server->services.log, "key_not_saved", error->text);
    return true;
}

static bool open_game(Server *server, const Levels *levels, Error *error) {
    const ServerSettings *settings = server->settings;
    HubSettings hub_settings = levels_hub_settings(levels, settings);
    HubServices services = services_for_hub(&server->services);
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    Hub *hub = server->services.hub = hub_create(&hub_settings, &services, seed);
    server->ticker = ticker_create(&server->loop, hub, &server->identity);
    server->udp = udp_listen(&server->loop, server->ticker, settings_game_endpoint(settings),
                             settings->max_players, error);
    _Static_assert((int)UDP_HOSTS_MAX <= BATCHED_LISTENERS_MAX, "every host is batched");
    for (int i = 0; udp_transport(server->udp, i); i++) enet_batch(udp_transport(server->udp, i));
    return server->udp != NULL;
}

static bool open_sites(Server *server, Error *error) {
    StatusSource status = {server->data.text, take_overview, server};
    return sites_open(&server->sites, &server->loop, server->ticker, server->settings, status,
                      server->services.log, error);
}

static void announce(const Server *server) {
    char message[80];
    DigestText key = digest_text(sealer_fingerprint(&server->identity));
    EndpointText address = endpoint_text(udp_endpoint(server->udp));
    snprintf(message, sizeof message, "listening on %s", address.text);
    log_event(server->services.log, "server_ready", message,
              LOG_FIELDS(log_text("protocol", "udp"), log_text("version", HOPRACE_VERSION),
                         log_text("data", server->data.text), log_text("key", key.text),
                         log_number("port", udp_endpoint(server->udp).port)));
}

/* Nothing here can fail the start: a server without its console socket still serves. */
static void begin_serving(Server *server, const Levels *levels) {
    Log *log = server->services.log;
    Endpoint endpoint = udp_endpoint(server->udp);
    Error warning;
    settings_apply(&server->services, server->settings, levels);
    server->reloader = (Reloader){.loop = &server->loop,
                                  .services = &server->services,
                                  .line = server->line,
                                  .at_start = server->settings};
    server->controls = (Levers){&server->services, server, take_overview, reload, drain, stop};
    server->console = console_open(&server->loop, log, (ConsoleEvents){server, on_line, on_input_end});
    if (!console_listen(server->console, server->data.text, endpoint.port, &warning))
        log_error(log, "console_failed", warning.text);
    if (!udp_check_buffer(server->udp, &warning)) log_error(log, "buffer_small", warning.text);
    if (server->settings->upnp) server->upnp = upnp_open(&server->loop, log, endpoint, UPNP_GAME);
    hub_set_browser_link(server->services.hub, &server->sites.for_players);
    announce(server);
    sites_invite(&server->sites, server->settings);
}

static void open_loop(Server *server) {
    if (uv_loop_init(&server->loop) != 0) abort(); /* As when memory runs out. */
    server->services.loop = &server->loop;
    server->started_ms = uv_now(&server->loop);
    uv_timer_init(&server->loop, &server->timer);
    uv_unref((uv_handle_t *)&server->timer);
    server->timer.data = server;
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], on_signal, SIGNALS[i]);
    }
}

/* Work on the thread pool cannot be interrupted, so the program ends around it. Only the store is worth a
 * wait. */
static void on_stop_overdue(uv_timer_t *timer) {
    Server *server = timer->data;
    bool saving = store_counters(server->services.store).waiting > 0;
    if (saving && uv_now(timer->loop) < server->deadline_ms) return;
    if (saving)
        log_error(server->services.log, "save_failed", "the disk did not answer before the server stopped");
    log_event(server->services.log, "server_stopped", NULL, NULL);
    log_close(server->services.log);
    _Exit(saving ? EXIT_FAILURE : EXIT_SUCCESS);
}

/* Signals stay caught to the end, so that a second one cannot cut the saving short. */
static void close_parts(Server *server) {
    server->stopping = true;
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) uv_unref((uv_handle_t *)&server->signals[i]);
    if (server->ticker) hub_stop(server->services.hub);
    if (server->console) console_close(server->console);
    sites_close(&server->sites);
    if (server->ticker) ticker_close(server->ticker);
    if (server->upnp) upnp_close(server->upnp);
    if (server->services.store) store_stop(server->services.store);
    server->deadline_ms = uv_now(&server->loop) + SAVE_PATIENCE_MS;
    if (server->services.store)
        uv_timer_start(&server->timer, on_stop_overdue, STOP_PATIENCE_MS, DRAIN_CHECK_MS);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    hub_destroy(server->services.hub);
    if (server->services.store) store_destroy(server->services.store);
    bans_free(&server->services.bans);
}

static void close_loop(Server *server) {
    uv_close((uv_handle_t *)&server->timer, NULL);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_close((uv_handle_t *)&server->signals[i], NULL);
        signal(SIGNALS[i], SIG_IGN);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
}

bool server_run(CommandLine line, const ServerSettings *settings, Levels *levels, Error *error) {
    Server server = {.line = line, .settings = settings, .services.log = log_open(settings->log_format)};
    open_loop(&server);
    bool opened = open_store(&server, error) && load_key(&server, error) &&
                  open_game(&server, levels, error) && open_sites(&server, error);
    if (opened) {
        begin_serving(&server, levels);
        levels_free(levels);
        uv_run(&server.loop, UV_RUN_DEFAULT);
    }
    close_parts(&server);
    close_loop(&server);
    if (opened) log_event(server.services.log, "server_stopped", NULL, NULL);
    log_close(server.services.log);
    return opened;
}
