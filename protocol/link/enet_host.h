/* How both ends use ENet: as a way to move datagrams, with its traps disarmed. */
#pragma once

#include <enet/enet.h>

#include "shared/base/buffer.h"

enum { DATAGRAM_MAX = 1200, CHANNEL_COUNT = 2 };

/* `address` is NULL for a client. NULL, with errno set, on failure. */
ENetHost *enet_open_host(const ENetAddress *address, size_t peers);
/* Another on the port of `first`, for more peers than one can number. The system keeps each caller with one
 * of them, so open them all before any peer connects. NULL on failure, and anywhere but on Linux. */
ENetHost *enet_open_twin(const ENetHost *first);
/* Call as soon as a peer connects. */
void enet_configure_peer(ENetPeer *peer);
/* Reads what has arrived, up to a bound, and runs ENet's timers; events are then there for
 * enet_host_check_events(). ENet takes an empty datagram for an empty socket, so where one `may_be_empty` the
 * socket is asked as well. Returns how many socket errors it rode out. */
int enet_drain(ENetHost *host, uint64_t now_ms, bool may_be_empty);
/* Queues one copy of `bytes` for all of the `peers`, which are ENetPeer pointers. */
void enet_queue(void *const peers[], int count, Bytes bytes, bool reliable);
