#include "server/web/forwarded.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

static bool is_trusted(const TrustedProxies *proxies, Ip ip) {
    for (int i = 0; i < proxies->count; i++)
        if (ip_range_holds(proxies->ranges[i], ip)) return true;
    return false;
}

/* Some proxies add the port. */
static bool read_entry(char *entry, Ip *ip) {
    if (*entry == '[')
        entry[strcspn(entry, "]")] = '\0';
    else if (strchr(entry, ':') == strrchr(entry, ':'))
        entry[strcspn(entry, ":")] = '\0';
    return ip_parse(entry + (*entry == '['), ip);
}

Ip forwarded_caller(const TrustedProxies *proxies, Ip peer, const char *forwarded_for) {
    char *list = memory_copy_text(forwarded_for);
    for (bool more = true; more && is_trusted(proxies, peer);) {
        char *comma = strrchr(list, ',');
        Ip caller;
        if (!read_entry(text_trim(comma ? comma + 1 : list), &caller)) break;
        peer = caller;
        more = comma != NULL;
        if (comma) *comma = '\0';
    }
    free(list);
    return peer;
}
