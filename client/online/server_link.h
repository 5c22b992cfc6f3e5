/* The way to one server: looking up its name, a socket, and a session. Never blocks. */
#pragma once

#include "client/net/address.h"
#include "client/session/session.h"

typedef struct ServerLink ServerLink;

/* Copies its arguments, and takes the address and room of `player` from `address`. */
ServerLink *server_link_open(const Address *address, const SessionOptions *player);
/* Leaves the server. Accepts NULL. */
void server_link_close(ServerLink *link);

/* Receives, steps and sends. Call it every frame. */
void server_link_update(ServerLink *link, uint64_t now_us, Steer *steer, void *context);
/* NULL until the name is found. */
Session *server_link_session(const ServerLink *link);
/* Why it has ended, or NULL while it has not. */
const char *server_link_problem(const ServerLink *link);
