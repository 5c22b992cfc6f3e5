/* The Transport to an http:// or https:// link. Each of its Links is a WebSocket. */
#pragma once

#include "client/net/address.h"
#include "protocol/link/link.h"

/* `servers` is what the link's host resolves to, at least one; they are tried in turn. Copies both. */
Transport *web_dialler_create(const Address *address, const Endpoint servers[], int count);
