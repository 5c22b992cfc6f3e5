/* Which of this machine's addresses each of an ENet host's peers has called. A router or firewall lets an
 * answer back in only from that one. Addresses are in network byte order. */
#pragma once

#include "protocol/link/enet_host.h"

typedef struct CalledAddresses CalledAddresses;

/* Borrows `host`. */
CalledAddresses *called_addresses_create(const ENetHost *host);
void called_addresses_destroy(CalledAddresses *called); /* Accepts NULL. */

/* Call with each datagram just before ENet reads it. */
void called_addresses_note(CalledAddresses *called, ENetAddress from, Bytes datagram, uint32_t to);
/* 0 for a stranger. Quick for the last to have called, and for peers that are asked for in ENet's order. */
uint32_t called_addresses_find(CalledAddresses *called, ENetAddress peer);
