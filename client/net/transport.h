/* One UDP socket, and the sessions that speak ENet through it. Never blocks. */
#pragma once

#include "client/session/session.h"
#include "protocol/endpoint.h"

typedef struct Transport Transport;

/* For up to `capacity` sessions with the one server. NULL if there is no socket to be had. */
Transport *transport_create(Endpoint server, int capacity, Error *error);
/* Leaves, and destroys its sessions. Accepts NULL. */
void transport_destroy(Transport *transport);

/* The transport owns the result, which is NULL past its capacity. */
Session *transport_join(Transport *transport, const SessionOptions *options, uint64_t now_us);
/* Hands what has arrived to the sessions. Call it before session_advance(), and transport_flush() after. */
void transport_receive(Transport *transport, uint64_t now_us);
void transport_flush(Transport *transport);
