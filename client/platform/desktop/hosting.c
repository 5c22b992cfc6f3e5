#include "client/platform/hosting.h"

#include <stdio.h>
#include <uv.h>

#include "client/platform/desktop/child_server.h"
#include "shared/os/process.h"

static void ignore_caller(uv_stream_t *server, int status) {
    (void)server;
    (void)status;
}

static bool tcp_port_is_free(const char *ip, int port) {
    uv_loop_t loop;
    uv_tcp_t probe;
    struct sockaddr_in address;
    if (uv_ip4_addr(ip, port, &address) != 0 || uv_loop_init(&loop) != 0) return false;
    uv_tcp_init(&loop, &probe);
    bool is_free = uv_tcp_bind(&probe, (const struct sockaddr *)&address, 0) == 0 &&
                   uv_listen((uv_stream_t *)&probe, 1, ignore_caller) == 0;
    uv_close((uv_handle_t *)&probe, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return is_free;
}

Hosting *hosting_start(const HostingPlan *plan) {
    char port[8], web[64];
    snprintf(port, sizeof port, "%d", plan->port);
    /* The link carries its port, so any will do if another program has the game's. */
    snprintf(web, sizeof web, "%s:%d", plan->ip, tcp_port_is_free(plan->ip, plan->port) ? plan->port : 0);
    const char *upnp = plan->upnp ? "--upnp" : NULL;
    const char *flags[] = {"--data",        plan->data, "--bind", plan->ip,   "--port",         port,
                           "--web",         web,        "--name", plan->name, "--extra-levels", plan->levels,
                           "--rules=party", upnp,       NULL};
    Path program = process_sibling_path("hoprace-server");
    return child_server_start(program.text, flags, plan->password);
}
