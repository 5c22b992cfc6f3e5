#include "server/config/web_settings.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

bool web_url_parse(const char *text, WebUrl *url, Error *error) {
    char scheme[8] = "";
    int host_at = 0;
    sscanf(text, "%7[a-zA-Z]://%n", scheme, &host_at);
    bool secure = text_same_word(scheme, "https");
    const char *rest = text + host_at;
    if (host_at == 0 || !(secure || text_same_word(scheme, "http")) || strchr("/:", *rest))
        return fail(error, "'%s' is not a link such as https://race.example.net/", text);
    for (const char *at = rest; *at; at++)
        if (!isgraph((unsigned char)*at) || strchr("#?@\"<>\\", *at))
            return fail(error, "'%s' may hold only a host, a port and a path, in ASCII without spaces", text);
    int length = snprintf(url->text, sizeof url->text, "%s://%s%s", secure ? "https" : "http", rest,
                          text_ends_with(rest, "/") ? "" : "/");
    return length < WEB_URL_SIZE || fail(error, "longer than the limit of %d characters", WEB_URL_SIZE - 2);
}

bool trusted_proxies_parse(const char *text, TrustedProxies *proxies, Error *error) {
    static const char SEPARATORS[] = ", \t";
    proxies->count = 0;
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        char entry[2 * sizeof(EndpointText)];
        size_t length = strcspn(text, SEPARATORS);
        snprintf(entry, sizeof entry, "%.*s", (int)length, text);
        text += length;
        if (proxies->count == TRUSTED_PROXIES_MAX)
            return fail(error, "more than the limit of %d addresses and ranges", TRUSTED_PROXIES_MAX);
        if (!ip_range_parse(entry, &proxies->ranges[proxies->count++]))
            return fail(error, "'%s' is not an address or a range, such as 127.0.0.1, ::1 or 10.0.0.0/8",
                        entry);
    }
    return true;
}
