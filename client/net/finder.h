/* Asks servers for their status, one by one or all on a LAN, and keeps a live list of those that answer. */
#pragma once

#include "protocol/endpoint.h"
#include "protocol/status.h"

enum { FOUND_SERVERS_MAX = 32 };
#define LAN_BROADCAST "255.255.255.255"

typedef struct {
    Endpoint endpoint;
    ServerStatus status;
    double ping_ms;
    uint64_t heard_at_us;
} FoundServer;

typedef struct Finder Finder;

Finder *finder_create(Error *error);
void finder_destroy(Finder *finder); /* Accepts NULL. */

/* Sends one query; `to` may be a broadcast address. Ask about once a second to keep the list live. */
void finder_ask(Finder *finder, Endpoint to, uint64_t now_us);
/* Blocks until an answer is there to read, or the time is up. */
void finder_wait(Finder *finder, uint32_t timeout_ms);
/* Reads the answers that have come, and forgets servers that have been silent for five seconds. */
void finder_receive(Finder *finder, uint64_t now_us);
/* In order of first answer; NULL past the last. */
const FoundServer *finder_server(const Finder *finder, int index);
