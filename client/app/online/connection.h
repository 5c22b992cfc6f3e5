/* The way to one server: looking up its name, a socket, and a session. Never blocks. */
#pragma once

#include "client/net/address.h"
#include "client/session/session.h"

typedef struct Connection Connection;

/* Copies its arguments, and takes the address and room of `player` from `address`. */
Connection *connection_open(const Address *address, const SessionOptions *player);
/* Leaves the server. Accepts NULL. */
void connection_close(Connection *connection);

/* Receives, steps and sends. Call it every frame. */
void connection_update(Connection *connection, uint64_t now_us, Steer *steer, void *context);
/* NULL until the name is found. */
Session *connection_session(const Connection *connection);
/* Why it has ended, or NULL while it has not. */
const char *connection_problem(const Connection *connection);
