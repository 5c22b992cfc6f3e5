/* Who is really calling, behind reverse proxies. */
#pragma once

#include "server/config/web_settings.h"

/* Each proxy appends its caller to X-Forwarded-For, and whatever stands before that is the caller's own word.
 * So the list is followed from its end, for as long as the one who wrote the entry is trusted. */
Ip forwarded_caller(const TrustedProxies *proxies, Ip peer, const char *forwarded_for);
