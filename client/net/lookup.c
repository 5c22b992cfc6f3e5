#include "client/net/lookup.h"

#include "shared/base/memory.h"

struct Lookup {
    uv_getaddrinfo_t request;
    Address address;
    LookupState state;
    Endpoint endpoint;
    Error error;
    bool abandoned;
};

static void conclude(Lookup *lookup, int status, const struct addrinfo *found) {
    if (status == 0 && found) {
        lookup->endpoint.ip =
            ip_of_v4(((const struct sockaddr_in *)(const void *)found->ai_addr)->sin_addr.s_addr);
        lookup->state = LOOKUP_FOUND;
    } else {
        error_set(&lookup->error, "cannot find an IPv4 address for %s: %s", lookup->address.host,
                  uv_strerror(status));
        lookup->state = LOOKUP_FAILED;
    }
}

static void on_resolved(uv_getaddrinfo_t *request, int status, struct addrinfo *found) {
    Lookup *lookup = request->data;
    conclude(lookup, status, found);
    uv_freeaddrinfo(found);
    if (lookup->abandoned) free(lookup);
}

Lookup *lookup_start(uv_loop_t *loop, const Address *address) {
    static const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    Lookup *lookup = NEW(Lookup);
    lookup->request.data = lookup;
    lookup->address = *address;
    lookup->endpoint.port = address->port;
    if (ip_parse(address->host, &lookup->endpoint.ip)) {
        lookup->state = LOOKUP_FOUND;
    } else {
        int status = uv_getaddrinfo(loop, &lookup->request, on_resolved, address->host, NULL, &hints);
        if (status < 0) conclude(lookup, status, NULL);
    }
    return lookup;
}

LookupState lookup_result(const Lookup *lookup, Endpoint *endpoint, Error *error) {
    if (lookup->state == LOOKUP_FOUND) *endpoint = lookup->endpoint;
    if (lookup->state == LOOKUP_FAILED) *error = lookup->error;
    return lookup->state;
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
    uv_loop_t loop;
    int status = uv_loop_init(&loop);
    if (status < 0) return fail(error, "cannot look up %s: %s", address->host, uv_strerror(status));
    Lookup *lookup = lookup_start(&loop, address);
    uv_run(&loop, UV_RUN_DEFAULT);
    bool found = lookup_result(lookup, endpoint, error) == LOOKUP_FOUND;
    free(lookup);
    uv_loop_close(&loop);
    return found;
}
