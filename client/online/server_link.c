#include "client/online/server_link.h"

#include "client/net/lookup.h"
#include "client/net/transport.h"
#include "shared/base/memory.h"

struct ServerLink {
    Address address;
    SessionOptions player;
    char *name, *password;
    Lookup *lookup;
    Transport *transport;
    Session *session;
    Error problem;
};

ServerLink *server_link_open(const Address *address, const SessionOptions *player) {
    ServerLink *link = NEW(ServerLink);
    link->address = *address;
    link->player = *player;
    link->player.name = link->name = memory_copy_text(player->name);
    link->player.password = link->password = memory_copy_text(player->password);
    link->player.room = link->address.room;
    /* The default loop outlives the link, as a lookup that is given up on needs it to. */
    link->lookup = lookup_start(uv_default_loop(), address);
    return link;
}

void server_link_close(ServerLink *link) {
    if (!link) return;
    lookup_destroy(link->lookup);
    transport_destroy(link->transport);
    free(link->name);
    free(link->password);
    free(link);
}

static void join_once_found(ServerLink *link, uint64_t now_us) {
    Endpoint server;
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    if (lookup_result(link->lookup, &server, &link->problem) != LOOKUP_FOUND) return;
    link->transport = transport_create(server, 1, &link->problem);
    if (!link->transport) return;
    AddressText address = address_text(&link->address);
    SessionOptions player = link->player;
    player.address = address.text;
    link->session = transport_join(link->transport, &player, now_us);
}

void server_link_update(ServerLink *link, uint64_t now_us, Steer *steer, void *context) {
    if (!link->session && !*link->problem.text) join_once_found(link, now_us);
    if (!link->session) return;
    transport_receive(link->transport, now_us);
    session_advance(link->session, now_us, steer, context);
    transport_flush(link->transport);
}

Session *server_link_session(const ServerLink *link) {
    return link->session;
}

const char *server_link_problem(const ServerLink *link) {
    if (link->session && session_is_over(link->session)) return session_problem(link->session);
    return *link->problem.text ? link->problem.text : NULL;
}
