/* A transport that encrypts another, whichever that is. The handshake rides on the Hello and its answer, so
 * it costs no round trip. A link to a peer of protocol 1 stays in the clear, and its `seal` stays NULL. */
#pragma once

#include "protocol/identity.h"
#include "protocol/link/link.h"

/* Whether there is time for a handshake with `peer` now. If not, its next Hello asks again. */
typedef bool HandshakeGate(void *context, Ip peer);

/* Takes over `plain`. */
Transport *sealer_for_client(Transport *plain);
/* Borrows `plain`, and copies `server`. */
Transport *sealer_for_server(Transport *plain, const Identity *server, HandshakeGate *gate, void *context);

/* What clients know that server by. */
Digest sealer_fingerprint(const Identity *server);
