/* The values of `public-url` and `trusted-proxy`. */
#pragma once

#include "protocol/endpoint.h"
#include "protocol/joining.h"

enum { TRUSTED_PROXIES_MAX = 64 };

/* It ends with a slash. */
typedef struct {
    char text[WEB_URL_SIZE];
} WebUrl;

typedef struct {
    IpRange ranges[TRUSTED_PROXIES_MAX];
    int count;
} TrustedProxies;

bool web_url_parse(const char *text, WebUrl *url, Error *error);
/* Addresses and ranges, between commas or spaces. */
bool trusted_proxies_parse(const char *text, TrustedProxies *proxies, Error *error);
