/* ENet has no hook for its socket, but it reads and writes through recvmsg() and sendmsg(). A program's own
 * functions of those names take the place of the C library's, so the distribution's ENet stays as it is. */
#include "protocol/link/enet_batch.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

#include "protocol/link/called_addresses.h"
#include "protocol/link/enet_blocks.h"
#include "shared/base/fixed.h"

enum { BATCH_SIZE = 32, WAIT_MS_MAX = 1000 /* A longer one is the wall clock stepping. */ };

typedef struct {
    struct sockaddr_in peer;
    struct iovec vector;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct in_pktinfo)) +
                                          CMSG_SPACE(sizeof(struct timespec))];
    uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
} Slot;

typedef struct {
    struct mmsghdr headers[BATCH_SIZE];
    Slot slots[BATCH_SIZE];
    int count, done;
} DatagramBatch;

typedef struct {
    SocketLayer layer;
    _Atomic bool in_use; /* Other threads read this and the next, and nothing else here. */
    _Atomic int socket;
    CalledAddresses *called; /* NULL if the socket has only one address. */
    int errors;
    struct timespec read_at;
    DatagramBatch in, out;
} Batcher;

static Batcher batchers[BATCHED_LISTENERS_MAX];

static Batcher *batcher_of(int socket) {
    for (Batcher *batcher = batchers; batcher < batchers + BATCHED_LISTENERS_MAX; batcher++)
        if (batcher->in_use && batcher->socket == socket) return batcher;
    return NULL;
}

static ENetAddress peer_of(const Slot *slot) {
    return (ENetAddress){slot->peer.sin_addr.s_addr, ntohs(slot->peer.sin_port)};
}

static struct msghdr *prepare(DatagramBatch *batch, int index, size_t size) {
    Slot *slot = &batch->slots[index];
    slot->vector = (struct iovec){slot->data, size};
    batch->headers[index].msg_hdr = (struct msghdr){.msg_name = &slot->peer,
                                                    .msg_namelen = sizeof slot->peer,
                                                    .msg_iov = &slot->vector,
                                                    .msg_iovlen = 1,
                                                    .msg_control = slot->control,
                                                    .msg_controllen = sizeof slot->control};
    return &batch->headers[index].msg_hdr;
}

static bool refill(Batcher *batcher) {
    DatagramBatch *in = &batcher->in;
    bool drained = in->count > 0 && in->count < BATCH_SIZE; /* Asking again would only cost a call. */
    for (int i = 0; i < in->count; i++) prepare(in, i, sizeof in->slots[i].data);
    in->done = 0;
    in->count =
        drained ? 0 : max_i32(recvmmsg(batcher->socket, in->headers, BATCH_SIZE, MSG_DONTWAIT, NULL), 0);
    timespec_get(&batcher->read_at, TIME_UTC);
    return in->count > 0;
}

static int64_t microseconds(struct timespec time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

/* What the kernel says of a datagram: when it came, and which of our addresses it called. */
static void note_arrival(Batcher *batcher, struct msghdr *header, const Slot *slot, size_t size) {
    struct in_pktinfo info = {0};
    struct timespec came = batcher->read_at;
    for (struct cmsghdr *control = CMSG_FIRSTHDR(header); control; control = CMSG_NXTHDR(header, control)) {
        if (control->cmsg_level == IPPROTO_IP)
            memcpy(&info, CMSG_DATA(control), sizeof info);
        else
            memcpy(&came, CMSG_DATA(control), sizeof came);
    }
    int64_t waited_ms = (microseconds(batcher->read_at) - microseconds(came)) / 1000;
    batcher->layer.waited_ms = waited_ms > 0 && waited_ms < WAIT_MS_MAX ? (uint32_t)waited_ms : 0;
    if (batcher->called)
        called_addresses_note(batcher->called, peer_of(slot), (Bytes){slot->data, size},
                              info.ipi_spec_dst.s_addr);
}

static ssize_t receive_batched(Batcher *batcher, struct msghdr *message) {
    DatagramBatch *in = &batcher->in;
    if (in->done == in->count && !refill(batcher)) {
        errno = EAGAIN;
        return -1;
    }
    struct mmsghdr *header = &in->headers[in->done];
    const Slot *slot = &in->slots[in->done++];
    size_t size = header->msg_len;
    /* ENet stops reading at an empty or oversized datagram, but passes over one that is too short. */
    bool oversized = size > message->msg_iov->iov_len || header->msg_hdr.msg_flags & MSG_TRUNC;
    if (size == 0 || oversized) size = 1;
    batcher->errors += oversized;
    note_arrival(batcher, &header->msg_hdr, slot, size);
    memcpy(message->msg_name, &slot->peer, sizeof slot->peer);
    memcpy(message->msg_iov->iov_base, slot->data, size);
    message->msg_flags = 0;
    return (ssize_t)size;
}

static void flush_batch(Batcher *batcher) {
    DatagramBatch *out = &batcher->out;
    for (int done = 0; done < out->count;) {
        int sent =
            sendmmsg(batcher->socket, out->headers + done, (unsigned)(out->count - done), MSG_DONTWAIT);
        batcher->errors += sent < 0 && errno != EAGAIN;
        done += max_i32(sent, 1); /* One that fails is lost, as any datagram may be. */
    }
    out->count = 0;
}

static void send_from(struct msghdr *header, uint32_t ip) {
    struct cmsghdr *control = CMSG_FIRSTHDR(header);
    struct in_pktinfo info = {.ipi_spec_dst.s_addr = ip};
    if (!control) return;
    *control = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof info), .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO};
    memcpy(CMSG_DATA(control), &info, sizeof info);
}

static ssize_t send_batched(Batcher *batcher, const struct msghdr *message) {
    DatagramBatch *out = &batcher->out;
    Slot *slot = &out->slots[out->count];
    size_t size = 0;
    for (const struct iovec *part = message->msg_iov; part < message->msg_iov + message->msg_iovlen; part++) {
        if (size + part->iov_len > sizeof slot->data) {
            errno = EMSGSIZE;
            return -1;
        }
        memcpy(slot->data + size, part->iov_base, part->iov_len);
        size += part->iov_len;
    }
    memcpy(&slot->peer, message->msg_name, sizeof slot->peer);
    struct msghdr *header = prepare(out, out->count++, size);
    header->msg_controllen = batcher->called ? CMSG_SPACE(sizeof(struct in_pktinfo)) : 0;
    if (batcher->called) send_from(header, called_addresses_find(batcher->called, peer_of(slot)));
    if (out->count == BATCH_SIZE) flush_batch(batcher);
    return (ssize_t)size;
}

/* Every other socket's calls pass through, as batches of one. */
ssize_t recvmsg(int fd, struct msghdr *message, int flags) {
    Batcher *batcher = batcher_of(fd);
    if (batcher) return receive_batched(batcher, message);
    struct mmsghdr one = {.msg_hdr = *message};
    if (recvmmsg(fd, &one, 1, flags, NULL) < 0) return -1;
    *message = one.msg_hdr;
    return one.msg_len;
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags) {
    Batcher *batcher = batcher_of(fd);
    if (batcher) return send_batched(batcher, message);
    struct mmsghdr one = {.msg_hdr = *message};
    return sendmmsg(fd, &one, 1, flags) < 0 ? -1 : (ssize_t)one.msg_len;
}

static int flush_and_take_errors(SocketLayer *layer) {
    Batcher *batcher = (Batcher *)layer;
    flush_batch(batcher);
    int errors = batcher->errors;
    batcher->errors = 0;
    return errors;
}

static void end_batching(SocketLayer *layer) {
    Batcher *batcher = (Batcher *)layer;
    flush_batch(batcher);
    batcher->in_use = false;
    called_addresses_destroy(batcher->called);
}

void enet_batch(Transport *listener) {
    static int count;
    Batcher *batcher = &batchers[count++];
    batcher->layer = (SocketLayer){.flush = flush_and_take_errors, .end = end_batching};
    const ENetHost *host = enet_transport_host(listener);
    setsockopt(host->socket, SOL_SOCKET, SO_TIMESTAMPNS, &(int){1}, sizeof(int));
    if (host->address.host == ENET_HOST_ANY &&
        setsockopt(host->socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) == 0)
        batcher->called = called_addresses_create(host);
    for (int i = 0; i < BATCH_SIZE; i++) prepare(&batcher->in, i, sizeof batcher->in.slots[i].data);
    batcher->socket = host->socket;
    batcher->in_use = true;
    enet_reuse_blocks();
    enet_transport_add_layer(listener, &batcher->layer);
}
