#include "server/web/game_site.h"

#include <string.h>

#include "protocol/link/socket_address.h"
#include "protocol/link/websocket.h"
#include "server/listen/websockets.h"
#include "server/web/forwarded.h"
#include "server/web/game_files.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"
#include "shared/os/stream.h"

#define STATUS_PATH "/status"

typedef struct {
    Daemon *daemon;
    StatusSite *status;
    WebListener *listener;
    TrustedProxies proxies;
    Path game_folder;
} GameSite;

/* A proxy may add a line of its own instead of extending the caller's. */
static enum MHD_Result gather_forwarded(void *list, enum MHD_ValueKind kind, const char *name,
                                        const char *value) {
    (void)kind;
    if (value && text_same_word(name, "X-Forwarded-For")) buffer_printf(list, ",%s", value);
    return MHD_YES;
}

static Endpoint caller_of(const GameSite *site, struct MHD_Connection *connection) {
    Endpoint caller = endpoint_of_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    Buffer list = {0};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, gather_forwarded, &list);
    caller.ip = forwarded_caller(&site->proxies, caller.ip, buffer_text(&list));
    buffer_free(&list);
    return caller;
}

/* The listener gets a copy, since the daemon holds a request's memory for as long as its socket. */
static void on_upgraded(void *context, struct MHD_Connection *connection, void *state, const char *early,
                        size_t early_size, MHD_socket socket, struct MHD_UpgradeResponseHandle *handle) {
    (void)state;
    GameSite *site = context;
    UpgradedSocket upgraded = {.from = caller_of(site, connection)};
    if (stream_duplicate(socket, &upgraded.socket))
        web_listener_take(site->listener, upgraded, (Bytes){(const uint8_t *)early, early_size});
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

static Reply upgrade(GameSite *site, struct MHD_Connection *connection) {
    const char *key = request_header(connection, "Sec-WebSocket-Key");
    if (!request_lists(connection, "Upgrade", "websocket") || !*key ||
        !request_lists(connection, "Sec-WebSocket-Version", "13")) {
        Reply refusal =
            reply_fixed(MHD_HTTP_UPGRADE_REQUIRED, PLAIN_TEXT,
                        "this is the game's WebSocket; a proxy must pass on the Upgrade header\n");
        reply_add(refusal, "Sec-WebSocket-Version", "13");
        return refusal;
    }
    Reply reply = {MHD_HTTP_SWITCHING_PROTOCOLS, MHD_create_response_for_upgrade(on_upgraded, site)};
    WebSocketKey accept = websocket_accept_key(key);
    reply_add(reply, "Upgrade", "websocket");
    reply_add(reply, "Sec-WebSocket-Accept", accept.text);
    return reply;
}

static Reply route(void *context, HttpRequest request) {
    GameSite *site = context;
    if (strcmp(request.path, "/ws") == 0) return upgrade(site, request.connection);
    if (strcmp(request.path, STATUS_PATH) == 0) {
        Reply reply = reply_fixed(MHD_HTTP_MOVED_PERMANENTLY, PLAIN_TEXT, "");
        reply_add(reply, "Location", "status/"); /* Relative, for a proxy's sub-path. */
        return reply;
    }
    if (!text_starts_with(request.path, STATUS_PATH "/"))
        return game_files_reply(site->game_folder.text, request);
    request.path += strlen(STATUS_PATH);
    return status_site_route(site->status, request);
}

static void close_site(void *context) {
    GameSite *site = context;
    status_site_close(site->status, site->daemon);
    free(site);
}

bool game_site_open(uv_loop_t *loop, Ticker *ticker, Endpoint *address, const TrustedProxies *proxies,
                    int max_players, StatusSource status, Error *error) {
    GameSite *site = NEW(GameSite);
    site->proxies = *proxies;
    site->game_folder = process_asset_path("web");
    site->status = status_site_open(loop, status, true);
    site->listener = web_listen(loop, ticker, max_players, close_site, site);
    site->daemon = daemon_start(loop, address, route, site, error);
    return site->daemon != NULL;
}
