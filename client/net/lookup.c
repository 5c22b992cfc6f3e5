#include "client/net/lookup.h"

#include "protocol/link/socket_address.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { ENDPOINTS_MAX = 8 };

struct Lookup {
    uv_getaddrinfo_t request;
    Address address;
    LookupState state;
    Endpoint endpoints[ENDPOINTS_MAX];
    int count;
    Error error;
    bool abandoned;
};

static void conclude(Lookup *lookup, int status, const struct addrinfo *found) {
    for (; status == 0 && found && lookup->count < ENDPOINTS_MAX; found = found->ai_next)
        lookup->endpoints[lookup->count++] =
            (Endpoint){endpoint_of_socket(found->ai_addr).ip, lookup->address.port};
    lookup->state = lookup->count > 0 ? LOOKUP_FOUND : LOOKUP_FAILED;
    if (lookup->state == LOOKUP_FAILED)
        error_set(&lookup->error,
                  lookup->address.scheme == SCHEME_HOPRACE ? N_("cannot find an IPv4 address for %s: %s")
                                                           : N_("cannot find an address for %s: %s"),
                  lookup->address.host, uv_strerror(status));
}

static void on_resolved(uv_getaddrinfo_t *request, int status, struct addrinfo *found) {
    Lookup *lookup = request->data;
    conclude(lookup, status, found);
    uv_freeaddrinfo(found);
    if (lookup->abandoned) free(lookup);
}

Lookup *lookup_start(uv_loop_t *loop, const Address *address) {
    struct addrinfo hints = {.ai_family = address->scheme == SCHEME_HOPRACE ? AF_INET : AF_UNSPEC,
                             .ai_socktype = SOCK_DGRAM};
    Lookup *lookup = NEW(Lookup);
    lookup->request.data = lookup;
    lookup->address = *address;
    if (ip_parse(address->host, &lookup->endpoints[0].ip)) {
        lookup->endpoints[lookup->count++].port = address->port;
        lookup->state = LOOKUP_FOUND;
    } else {
        int status = uv_getaddrinfo(loop, &lookup->request, on_resolved, address->host, NULL, &hints);
        if (status < 0) conclude(lookup, status, NULL);
    }
    return lookup;
}

LookupState lookup_result(const Lookup *lookup, Endpoint *endpoint, Error *error) {
    if (lookup->state == LOOKUP_FOUND) *endpoint = lookup->endpoints[0];
    if (lookup->state == LOOKUP_FAILED) *error = lookup->error;
    return lookup->state;
}

const Endpoint *lookup_endpoints(const Lookup *lookup, int *count) {
    *count = lookup->count;
    return lookup->endpoints;
}

void lookup_destroy(Lookup *lookup) {
    if (lookup && lookup->state == LOOKUP_PENDING) {
        lookup->abandoned = true;
        uv_cancel((uv_req_t *)&lookup->request);
    } else {
        free(lookup);
    }
}

bool lookup_now(const Address *address, Endpoint *endpoint, Error *error) {
    if (address->scheme != SCHEME_HOPRACE) {
        AddressText link = address_text(address);
        return fail(error, "this asks over UDP, so give HOST:PORT; or open %sstatus/", link.text);
    }
    uv_loop_t loop;
    int status = uv_loop_init(&loop);
    if (status < 0) return fail(error, N_("cannot look up %s: %s"), address->host, uv_strerror(status));
    Lookup *lookup = lookup_start(&loop, address);
    uv_run(&loop, UV_RUN_DEFAULT);
    bool found = lookup_result(lookup, endpoint, error) == LOOKUP_FOUND;
    free(lookup);
    uv_loop_close(&loop);
    return found;
}
