#include "client/online/server_link.h"

#include "client/net/dial.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

struct ServerLink {
    Transport *transport;
    Session *session;
};

ServerLink *server_link_open(const Address *address, const SessionOptions *player) {
    ServerLink *link = NEW(ServerLink);
    AddressText text = address_text(address);
    SessionOptions options = *player;
    options.address = text.text;
    options.room = address->room;
    link->transport = dial_address(address, 1);
    link->session = session_create(&options, link->transport, process_now_us());
    return link;
}

void server_link_close(ServerLink *link) {
    if (!link) return;
    session_destroy(link->session);
    transport_destroy(link->transport);
    free(link);
}

void server_link_update(ServerLink *link, uint64_t now_us, Steer *steer, void *context) {
    sessions_receive(link->transport, now_us);
    session_advance(link->session, now_us, steer, context);
    transport_flush(link->transport);
}

Session *server_link_session(const ServerLink *link) {
    return link->session;
}

const char *server_link_problem(const ServerLink *link) {
    return session_is_over(link->session) ? session_problem(link->session) : NULL;
}
