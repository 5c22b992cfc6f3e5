#include "shared/os/lan.h"

#include <uv.h>

#include "shared/base/text.h"

/* Home networks use 192.168; containers and VPNs, which a friend is less likely to share, use the rest. */
void lan_address(char *out, size_t size) {
    uv_interface_address_t *interfaces;
    int count;
    text_copy(out, size, "127.0.0.1");
    if (uv_interface_addresses(&interfaces, &count) != 0) return;
    for (int i = count - 1; i >= 0 && !text_starts_with(out, "192.168."); i--)
        if (!interfaces[i].is_internal && interfaces[i].address.address4.sin_family == AF_INET)
            uv_ip4_name(&interfaces[i].address.address4, out, size);
    uv_free_interface_addresses(interfaces, count);
}
