/* A client's TLS over a stream that never blocks. The server's certificate is always verified. */
#pragma once

#include "protocol/link/websocket.h"

typedef struct TlsTrust TlsTrust;
typedef struct Tls Tls;
typedef enum { TLS_GREETING, TLS_READY, TLS_FAILED } TlsState;

/* The system's roots, and the name or IP address that a certificate must be for. NULL on failure. */
TlsTrust *tls_trust_create(const char *host, Error *error);
void tls_trust_destroy(TlsTrust *trust); /* Accepts NULL. */

/* Borrows `trust`. */
Tls *tls_create(TlsTrust *trust, ByteStream under);
void tls_destroy(Tls *tls); /* Accepts NULL. */
/* Call until it is no longer TLS_GREETING. */
TlsState tls_greet(Tls *tls, Error *error);
ByteStream tls_stream(Tls *tls);
