#include "protocol/link/enet_host.h"

enum {
    /* Apart, or a lost reliable packet would hold up the unreliable ones behind it. */
    CHANNEL_RELIABLE = 0,
    CHANNEL_UNSEQUENCED = 1,
    PACKET_MAX = 2048,
    WAITING_DATA_MAX = 64 << 10,
    SOCKET_BUFFER_SIZE = 4 << 20,
    /* ENet's own timeout drops live players on a bad link, so each end watches for silence itself. */
    TIMEOUT_MS = 120000,
    PING_INTERVAL_MS = 10000,
    READS_PER_SERVICE = 256,
    SERVICES_MAX = 256,
    SPARE_READS = 4096, /* In a drain, beyond two for each peer. A flood gets no more of a tick than this. */
};

ENetHost *enet_open_host(const ENetAddress *address, size_t peers) {
    ENetHost *host = enet_initialize() == 0 ? enet_host_create(address, peers, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) return NULL;
    /* The default of 1400 does not pass through some VPNs. */
    host->mtu = DATAGRAM_MAX;
    for (size_t i = 0; i < peers; i++) host->peers[i].mtu = DATAGRAM_MAX;
    host->maximumPacketSize = PACKET_MAX;
    host->maximumWaitingData = WAITING_DATA_MAX;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_SIZE);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_SIZE);
    return host;
}

/* The first is shared only once it is bound, so that it still finds a port that another server holds. */
static bool share_port(const ENetHost *host) {
#ifdef __linux__
    return setsockopt(host->socket, SOL_SOCKET, SO_REUSEPORT, &(int){1}, sizeof(int)) == 0;
#else
    (void)host;
    return false;
#endif
}

ENetHost *enet_open_twin(const ENetHost *first) {
    ENetHost *twin = share_port(first) ? enet_open_host(NULL, first->peerCount) : NULL;
    if (twin && share_port(twin) && enet_socket_bind(twin->socket, &first->address) == 0) {
        twin->address = first->address;
        return twin;
    }
    enet_host_destroy(twin);
    return NULL;
}

void enet_configure_peer(ENetPeer *peer) {
    if (peer->mtu > DATAGRAM_MAX) peer->mtu = DATAGRAM_MAX;
    enet_peer_timeout(peer, 0, TIMEOUT_MS, TIMEOUT_MS);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    /* Else a rise in ping makes ENet throw unreliable packets away. */
    peer->packetThrottleDeceleration = 0;
    peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
}

static bool has_more(const ENetHost *host) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(host->socket, &condition, 0) == 0 && condition & ENET_SOCKET_WAIT_RECEIVE;
}

int enet_drain(ENetHost *host, uint64_t now_ms, bool may_be_empty) {
    int errors = 0;
    enet_uint32 first = host->totalReceivedPackets;
    enet_time_set((enet_uint32)now_ms); /* Its own clock is wall time, which can step. */
    for (int i = 0;
         i < SERVICES_MAX && host->totalReceivedPackets - first < SPARE_READS + 2 * host->peerCount; i++) {
        enet_uint32 before = host->totalReceivedPackets;
        /* With no bandwidth to share out, this would only message every peer at each join and leave. */
        host->recalculateBandwidthLimits = 0;
        /* After an oversized datagram, or a failed send to one peer, the others must still be read. */
        if (enet_host_service(host, NULL, 0) < 0)
            errors++;
        else if (host->totalReceivedPackets - before < READS_PER_SERVICE && !(may_be_empty && has_more(host)))
            break;
    }
    return errors;
}

void enet_queue(void *const peers[], int count, Bytes bytes, bool reliable) {
    ENetPacket *packet = enet_packet_create(
        bytes.data, bytes.size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (!packet) return;
    for (int i = 0; i < count; i++)
        enet_peer_send(peers[i], reliable ? CHANNEL_RELIABLE : CHANNEL_UNSEQUENCED, packet);
    if (packet->referenceCount == 0) enet_packet_destroy(packet);
}
