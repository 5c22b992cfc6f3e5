#include "server/listen/upnp.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

/* A lease, so that the port closes by itself if the server is killed. */
static const char LEASE_SECONDS[] = "3600";

enum {
    RENEW_MS = 20 * 60 * 1000,
    SEARCH_MS = 1000,
    SEARCH_HOPS = 2,
    PORT_TAKEN = 718, /* Error numbers of the UPnP standard. */
    ONLY_PERMANENT_LEASES = 725,
    IP_SIZE = 64,
};

typedef struct {
    const char *protocol;
    const char *opened, *closed, *failed; /* Log events. */
    const char *field, *before, *after;   /* What is handed out, and what stands around its IP:PORT. */
} PortKind;

static const PortKind KINDS[] = {
    [UPNP_GAME] = {"UDP", "upnp_opened", "upnp_closed", "upnp_failed", "address", "", ""},
    [UPNP_WEB] = {"TCP", "upnp_web_opened", "upnp_web_closed", "upnp_web_failed", "url", "http://", "/"},
};

struct Upnp {
    const PortKind *kind;
    uv_timer_t timer;
    uv_work_t work;
    Log *log;
    bool busy, closing, announced;
    char bind[IP_SIZE], port[8];
    /* The thread pool's while `busy`. */
    struct UPNPUrls urls;
    struct IGDdatas router;
    char inside[IP_SIZE], outside[IP_SIZE];
    bool forwarded;
    Error error;
};

static bool find_router(Upnp *upnp) {
    int status;
    const char *from = strcmp(upnp->bind, "0.0.0.0") == 0 ? NULL : upnp->bind;
    struct UPNPDev *devices = upnpDiscover(SEARCH_MS, from, "", UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &status);
    FreeUPNPUrls(&upnp->urls);
#if MINIUPNPC_API_VERSION >= 18
    int found = UPNP_GetValidIGD(devices, &upnp->urls, &upnp->router, upnp->inside, IP_SIZE, NULL, 0);
    bool is_router = found >= 1 && found <= 3;
#else
    int found = UPNP_GetValidIGD(devices, &upnp->urls, &upnp->router, upnp->inside, IP_SIZE);
    bool is_router = found == 1 || found == 2;
#endif
    freeUPNPDevlist(devices);
    if (from) TEXT_COPY(upnp->inside, from);
    return is_router ||
           fail(&upnp->error,
                N_("no router answered; turn on UPnP in the router's settings, or forward %s port %s "
                   "to this computer there, or play over a VPN"),
                upnp->kind->protocol, upnp->port);
}

static int request_lease(Upnp *upnp, const char *seconds) {
    return UPNP_AddPortMapping(upnp->urls.controlURL, upnp->router.first.servicetype, upnp->port, upnp->port,
                               upnp->inside, "Hoprace", upnp->kind->protocol, NULL, seconds);
}

static bool forward_port(Upnp *upnp) {
    int result = request_lease(upnp, LEASE_SECONDS);
    if (result == ONLY_PERMANENT_LEASES) result = request_lease(upnp, "0");
    if (result == PORT_TAKEN)
        return fail(&upnp->error,
                    N_("the router already forwards %s port %s elsewhere; host on another port"),
                    upnp->kind->protocol, upnp->port);
    const char *cause = strupnperror(result);
    return result == UPNPCOMMAND_SUCCESS ||
           fail(&upnp->error,
                N_("the router refused (%s); forward %s port %s to %s in its settings, or play over a VPN"),
                cause ? cause : "no reason given", upnp->kind->protocol, upnp->port, upnp->inside);
}

static bool is_private(const uint8_t ip[static 4]) {
    return ip[0] == 0 || ip[0] == 10 || (ip[0] == 100 && ip[1] >> 6 == 1) ||
           (ip[0] == 172 && ip[1] >> 4 == 1) || (ip[0] == 192 && ip[1] == 168);
}

static bool find_outside_address(Upnp *upnp) {
    uint8_t ip[4];
    if (UPNP_GetExternalIPAddress(upnp->urls.controlURL, upnp->router.first.servicetype, upnp->outside) !=
            0 ||
        uv_inet_pton(AF_INET, upnp->outside, ip) != 0)
        return fail(&upnp->error, N_("the router has no internet address; check its connection"));
    return !is_private(ip) ||
           fail(&upnp->error,
                N_("the router's address, %s, is behind another router or shared by your provider; "
                   "forward %s port %s there too, or play over a VPN"),
                upnp->outside, upnp->kind->protocol, upnp->port);
}

static void open_port(uv_work_t *work) {
    Upnp *upnp = work->data;
    upnp->error.text[0] = '\0';
    if ((upnp->forwarded || find_router(upnp)) && (upnp->forwarded = forward_port(upnp)))
        find_outside_address(upnp);
}

static void close_port(uv_work_t *work) {
    Upnp *upnp = work->data;
    upnp->forwarded = UPNP_DeletePortMapping(upnp->urls.controlURL, upnp->router.first.servicetype,
                                             upnp->port, upnp->kind->protocol, NULL) != 0;
}

static void release(uv_handle_t *timer) {
    Upnp *upnp = timer->data;
    FreeUPNPUrls(&upnp->urls);
    free(upnp);
}

static void on_port_closed(uv_work_t *work, int status) {
    (void)status;
    Upnp *upnp = work->data;
    if (upnp->forwarded)
        log_error(upnp->log, upnp->kind->failed,
                  "the router did not close the port; remove it in the router's settings");
    else
        LOG(upnp->log, upnp->kind->closed, log_text("port", upnp->port));
    uv_close((uv_handle_t *)&upnp->timer, release);
}

static void wind_down(Upnp *upnp) {
    uv_timer_stop(&upnp->timer);
    if (upnp->forwarded)
        uv_queue_work(upnp->timer.loop, &upnp->work, close_port, on_port_closed);
    else
        uv_close((uv_handle_t *)&upnp->timer, release);
}

static void on_port_opened(uv_work_t *work, int status) {
    (void)status;
    Upnp *upnp = work->data;
    char address[2 * IP_SIZE];
    snprintf(address, sizeof address, "%s%s:%s%s", upnp->kind->before, upnp->outside, upnp->port,
             upnp->kind->after);
    bool reachable = !upnp->error.text[0];
    if (!reachable) log_error(upnp->log, upnp->kind->failed, upnp->error.text);
    if (reachable && !upnp->announced)
        LOG(upnp->log, upnp->kind->opened, log_text(upnp->kind->field, address));
    upnp->announced = reachable;
    upnp->busy = false;
    if (upnp->closing) wind_down(upnp);
}

static void renew(uv_timer_t *timer) {
    Upnp *upnp = timer->data;
    if (!upnp->busy) upnp->busy = uv_queue_work(timer->loop, &upnp->work, open_port, on_port_opened) == 0;
}

Upnp *upnp_open(uv_loop_t *loop, Log *log, Endpoint endpoint, UpnpPort port) {
    Upnp *upnp = NEW(Upnp);
    upnp->kind = &KINDS[port];
    upnp->log = log;
    upnp->timer.data = upnp->work.data = upnp;
    EndpointText bind = ip_text(endpoint.ip);
    TEXT_COPY(upnp->bind, bind.text);
    snprintf(upnp->port, sizeof upnp->port, "%d", endpoint.port);
    uv_timer_init(loop, &upnp->timer);
    uv_timer_start(&upnp->timer, renew, 0, RENEW_MS);
    return upnp;
}

void upnp_close(Upnp *upnp) {
    upnp->closing = true;
    if (!upnp->busy) wind_down(upnp);
}
