#include "server/web/sites.h"

#include "server/web/game_site.h"
#include "server/web/invitation.h"
#include "shared/base/text.h"

static bool open_status(Sites *sites, uv_loop_t *loop, const ServerSettings *settings, StatusSource status,
                        Log *log, Error *error) {
    Endpoint address = settings_http_endpoint(settings);
    sites->status = status_site_open(loop, status, false);
    sites->status_daemon = daemon_start(loop, &address, status_site_route, sites->status, error);
    if (!sites->status_daemon) return fail(error, "%s; choose another address with --http", error->text);
    WebUrl url = url_of_endpoint(address);
    LOG(log, "http_ready", log_text("url", url.text));
    return true;
}

/* A router forwards to IPv4 addresses on its LAN, and a port that only a local proxy calls needs nothing. */
static void forward_port(Sites *sites, uv_loop_t *loop, Log *log, Endpoint address) {
    IpRange loopback;
    ip_range_parse("127.0.0.0/8", &loopback);
    if (ip_equal(address.ip, (Ip){0})) address.ip = ip_of_v4(0);
    if (ip_is_v4(address.ip) && !ip_range_holds(loopback, address.ip))
        sites->upnp = upnp_open(loop, log, address, UPNP_WEB);
}

static bool open_game(Sites *sites, uv_loop_t *loop, Ticker *ticker, const ServerSettings *settings,
                      StatusSource status, Log *log, Error *error) {
    Endpoint address = settings_web_endpoint(settings);
    TrustedProxies proxies;
    if (!trusted_proxies_parse(settings->trusted_proxy, &proxies, error)) return false;
    if (!game_site_open(loop, ticker, &address, &proxies, settings->max_players, status, error))
        return fail(error, "%s; choose another address with --web", error->text);
    WebUrl url = sites->link = invitation_url(address);
    if (*settings->public_url && !web_url_parse(settings->public_url, &sites->link, error)) return false;
    LOG(log, "web_ready", log_text("url", url.text), log_text("link", sites->link.text));
    if (*settings->public_url)
        TEXT_COPY(sites->for_players.public_url, sites->link.text);
    else if (ip_is_every_address(address.ip) || ip_equal(address.ip, settings_game_endpoint(settings).ip))
        sites->for_players.port = address.port;
    if (settings->upnp) forward_port(sites, loop, log, address);
    return true;
}

bool sites_open(Sites *sites, uv_loop_t *loop, Ticker *ticker, const ServerSettings *settings,
                StatusSource status, Log *log, Error *error) {
    return (!*settings->http || open_status(sites, loop, settings, status, log, error)) &&
           (!*settings->web || open_game(sites, loop, ticker, settings, status, log, error));
}

void sites_invite(const Sites *sites, const ServerSettings *settings) {
    if (*sites->link.text) invitation_print(&sites->link, settings->qr);
}

void sites_close(Sites *sites) {
    if (sites->status) status_site_close(sites->status, sites->status_daemon);
    if (sites->upnp) upnp_close(sites->upnp);
}
