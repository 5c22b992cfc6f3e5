#include "client/net/dial.h"

#include <string.h>
#include <uv.h>

#include "client/net/lookup.h"
#include "client/net/web_dialler.h"
#include "client/session/session.h"
#include "protocol/link/enet.h"
#include "protocol/seal/sealer.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

typedef struct {
    Transport transport;
    Address address;
    int sessions;
    Lookup *lookup;
    Transport *found; /* Once the name is; the links are its own. */
} Dialler;

/* It outlives every dialler, as a lookup that is given up on needs it to. */
static uv_loop_t *lookup_loop(void) {
    static uv_loop_t loop;
    static bool ready;
    if (!ready && uv_loop_init(&loop) != 0) abort(); /* As when memory runs out. */
    ready = true;
    return &loop;
}

static void follow_lookup(Dialler *dialler) {
    Error *problem = &dialler->transport.problem;
    Endpoint server;
    if (dialler->found || *problem->text) return;
    uv_run(lookup_loop(), UV_RUN_NOWAIT);
    if (lookup_result(dialler->lookup, &server, problem) != LOOKUP_FOUND) return;
    int count;
    const Endpoint *servers = lookup_endpoints(dialler->lookup, &count);
    dialler->found = dialler->address.scheme == SCHEME_HOPRACE
                         ? enet_dialler_create(server, dialler->sessions * SESSION_LINKS)
                         : web_dialler_create(&dialler->address, servers, count);
    if (!dialler->found)
        error_set(problem, "cannot open a UDP socket: %s", uv_strerror(process_socket_error()));
}

static Link *dial(Transport *transport) {
    Transport *found = ((Dialler *)transport)->found;
    return found ? transport_dial(found) : NULL;
}

static void receive(Transport *transport, uint64_t now_us, LinkHandler *handler, void *context) {
    Dialler *dialler = (Dialler *)transport;
    follow_lookup(dialler);
    if (!dialler->found) return;
    transport_receive(dialler->found, now_us, handler, context);
    if (*dialler->found->problem.text) transport->problem = dialler->found->problem;
}

static void flush(Transport *transport) {
    Transport *found = ((Dialler *)transport)->found;
    if (found) transport_flush(found);
}

static void destroy(Transport *transport) {
    Dialler *dialler = (Dialler *)transport;
    lookup_destroy(dialler->lookup);
    transport_destroy(dialler->found);
    free(dialler);
}

static const TransportKind BY_ADDRESS = {
    .dial = dial, .receive = receive, .flush = flush, .destroy = destroy};

Transport *dial_address(const Address *address, int sessions) {
    Dialler *dialler = NEW(Dialler);
    dialler->transport.kind = &BY_ADDRESS;
    dialler->address = *address;
    dialler->sessions = sessions;
    dialler->lookup = lookup_start(lookup_loop(), address);
    return sealer_for_client(&dialler->transport);
}
