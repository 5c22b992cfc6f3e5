/* The sealed way to the server at an address. Its name is looked up meanwhile, so nothing blocks. */
#pragma once

#include "client/net/address.h"
#include "protocol/link/link.h"

/* For up to `sessions` sessions. The caller owns the result. A failure shows later, as its `problem`. */
Transport *dial_address(const Address *address, int sessions);
