#include "client/platform/hosting.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/platform/desktop/child_server.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

Hosting *hosting_start(const HostingPlan *plan) {
    char port[8];
    snprintf(port, sizeof port, "%d", plan->port);
    const char *upnp = plan->upnp ? "--upnp" : NULL;
    const char *flags[] = {"--data", plan->data, "--bind",   plan->ip, "--port",
                           port,     "--name",   plan->name, upnp,     NULL};
    Path program = process_sibling_path("hoprace-server");
    return child_server_start(program.text, flags, plan->password);
}

/* Home networks use 192.168; containers and VPNs, which a friend is less likely to share, use the rest. */
void hosting_local_address(char *out, size_t size) {
    uv_interface_address_t *interfaces;
    int count;
    text_copy(out, size, "127.0.0.1");
    if (uv_interface_addresses(&interfaces, &count) != 0) return;
    for (int i = count - 1; i >= 0 && strstr(out, "192.168.") != out; i--)
        if (!interfaces[i].is_internal && interfaces[i].address.address4.sin_family == AF_INET)
            uv_ip4_name(&interfaces[i].address.address4, out, size);
    uv_free_interface_addresses(interfaces, count);
}
