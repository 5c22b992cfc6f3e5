/* Turns an address into an endpoint without blocking. */
#pragma once

#include <uv.h>

#include "client/net/address.h"
#include "protocol/endpoint.h"

typedef struct Lookup Lookup;
typedef enum { LOOKUP_PENDING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

/* It makes progress as the caller runs `loop`. Numbers need no loop, and are found at once. */
Lookup *lookup_start(uv_loop_t *loop, const Address *address);
LookupState lookup_result(const Lookup *lookup, Endpoint *endpoint, Error *error);
/* Once found: all of them. A browser's link may have several, of both families. */
const Endpoint *lookup_endpoints(const Lookup *lookup, int *count);
/* Accepts NULL. One that is pending frees itself later, on the loop. */
void lookup_destroy(Lookup *lookup);

/* The same, blocking: for commands that speak UDP. */
bool lookup_now(const Address *address, Endpoint *endpoint, Error *error);
