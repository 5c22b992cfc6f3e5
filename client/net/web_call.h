/* One try at opening a WebSocket: TCP, then TLS for https, then HTTP's upgrade. Nothing blocks. */
#pragma once

#include "client/net/address.h"
#include "client/net/tls.h"

typedef struct WebCall WebCall;
typedef enum { CALL_OPENING, CALL_OPEN, CALL_UNREACHED, CALL_FAILED } WebCallState;

/* Borrows `trust`, which is NULL for http. */
WebCall *web_call_start(const Address *address, Endpoint to, TlsTrust *trust);
void web_call_end(WebCall *call); /* Accepts NULL. */
/* Call until it is no longer CALL_OPENING. */
WebCallState web_call_advance(WebCall *call, Error *error);
/* Once it is open: the frames, from their first byte. */
ByteStream web_call_stream(const WebCall *call);
