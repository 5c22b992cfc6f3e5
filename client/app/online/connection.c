#include "client/app/online/connection.h"

#include "client/net/lookup.h"
#include "client/net/transport.h"
#include "shared/base/memory.h"

struct Connection {
    Address address;
    SessionOptions player;
    char *name, *password;
    Lookup *lookup;
    Transport *transport;
    Session *session;
    Error problem;
};

Connection *connection_open(const Address *address, const SessionOptions *player) {
    Connection *connection = NEW(Connection);
    connection->address = *address;
    connection->player = *player;
    connection->player.name = connection->name = memory_copy_text(player->name);
    connection->player.password = connection->password = memory_copy_text(player->password);
    connection->player.room = connection->address.room;
    /* The default loop outlives the connection, as a lookup that is given up on needs it to. */
    connection->lookup = lookup_start(uv_default_loop(), address);
    return connection;
}

void connection_close(Connection *connection) {
    if (!connection) return;
    lookup_destroy(connection->lookup);
    transport_destroy(connection->transport);
    free(connection->name);
    free(connection->password);
    free(connection);
}

static void join_once_found(Connection *connection, uint64_t now_us) {
    Endpoint server;
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    if (lookup_result(connection->lookup, &server, &connection->problem) != LOOKUP_FOUND) return;
    connection->transport = transport_create(server, 1, &connection->problem);
    if (!connection->transport) return;
    AddressText address = address_text(&connection->address);
    SessionOptions player = connection->player;
    player.address = address.text;
    connection->session = transport_join(connection->transport, &player, now_us);
}

void connection_update(Connection *connection, uint64_t now_us, Steer *steer, void *context) {
    if (!connection->session && !*connection->problem.text) join_once_found(connection, now_us);
    if (!connection->session) return;
    transport_receive(connection->transport, now_us);
    session_advance(connection->session, now_us, steer, context);
    transport_flush(connection->transport);
}

Session *connection_session(const Connection *connection) {
    return connection->session;
}

const char *connection_problem(const Connection *connection) {
    if (connection->session && session_is_over(connection->session))
        return session_problem(connection->session);
    return *connection->problem.text ? connection->problem.text : NULL;
}
