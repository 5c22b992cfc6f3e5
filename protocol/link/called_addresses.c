#include "protocol/link/called_addresses.h"

#include "shared/base/memory.h"

struct CalledAddresses {
    const ENetHost *host;
    ENetAddress last_from;
    uint32_t last_to;
    bool last_was_connect;
    size_t cursor;
    uint32_t by_peer[];
};

CalledAddresses *called_addresses_create(const ENetHost *host) {
    CalledAddresses *called = memory_new(1, sizeof(CalledAddresses) + host->peerCount * sizeof(uint32_t));
    called->host = host;
    return called;
}

void called_addresses_destroy(CalledAddresses *called) {
    free(called);
}

static bool is_same(ENetAddress a, ENetAddress b) {
    return a.host == b.host && a.port == b.port;
}

/* Only after ENet has read a connect is it known which peer that became. */
static void settle_connect(CalledAddresses *called) {
    for (size_t i = 0; called->last_was_connect && i < called->host->peerCount; i++)
        if (is_same(called->host->peers[i].address, called->last_from)) called->by_peer[i] = called->last_to;
    called->last_was_connect = false;
}

void called_addresses_note(CalledAddresses *called, ENetAddress from, Bytes datagram, uint32_t to) {
    settle_connect(called);
    called->last_from = from;
    called->last_to = to;
    called->last_was_connect = datagram.size >= sizeof(ENetProtocolConnect) &&
                               ((datagram.data[0] << 8 | datagram.data[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID) ==
                                   ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

uint32_t called_addresses_find(CalledAddresses *called, ENetAddress peer) {
    const ENetHost *host = called->host;
    settle_connect(called);
    if (is_same(peer, called->last_from)) return called->last_to;
    for (size_t tried = 0; tried < host->peerCount; tried++) {
        if (is_same(host->peers[called->cursor].address, peer)) return called->by_peer[called->cursor];
        called->cursor = called->cursor + 1 < host->peerCount ? called->cursor + 1 : 0;
    }
    return 0;
}
