/* ENet has no hook for its socket, but it reads and writes through recvmsg() and sendmsg(). A program's own
 * functions of those names take the place of the C library's, so the distribution's ENet stays as it is. */
#include "protocol/link/enet_batch.h"

#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include "protocol/link/called_addresses.h"
#include "shared/base/fixed.h"

enum { BATCH_SIZE = 32 };

typedef struct {
    struct sockaddr_in peer;
    struct iovec vector;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct in_pktinfo))];
    uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
} Slot;

typedef struct {
    struct mmsghdr headers[BATCH_SIZE];
    Slot slots[BATCH_SIZE];
    int count, done;
} Batch;

/* -1 unless batching. Other threads read this, and nothing else here. */
static _Atomic int batched_socket = -1;

static struct {
    CalledAddresses *called; /* NULL if the socket has only one address. */
    Batch in, out;
    int errors;
} state;

static ENetAddress peer_of(const Slot *slot) {
    return (ENetAddress){slot->peer.sin_addr.s_addr, ntohs(slot->peer.sin_port)};
}

static struct msghdr *prepare(Batch *batch, int index, size_t size) {
    Slot *slot = &batch->slots[index];
    slot->vector = (struct iovec){slot->data, size};
    batch->headers[index].msg_hdr =
        (struct msghdr){.msg_name = &slot->peer,
                        .msg_namelen = sizeof slot->peer,
                        .msg_iov = &slot->vector,
                        .msg_iovlen = 1,
                        .msg_control = slot->control,
                        .msg_controllen = state.called ? sizeof slot->control : 0};
    return &batch->headers[index].msg_hdr;
}

static bool refill(Batch *in) {
    bool drained = in->count > 0 && in->count < BATCH_SIZE; /* Asking again would only cost a call. */
    for (int i = 0; i < in->count; i++) prepare(in, i, sizeof in->slots[i].data);
    in->done = 0;
    in->count =
        drained ? 0 : max_i32(recvmmsg(batched_socket, in->headers, BATCH_SIZE, MSG_DONTWAIT, NULL), 0);
    return in->count > 0;
}

static void note_called_address(const struct msghdr *header, const Slot *slot, size_t size) {
    struct in_pktinfo info = {0};
    const struct cmsghdr *control = CMSG_FIRSTHDR(header);
    if (control) memcpy(&info, CMSG_DATA(control), sizeof info);
    called_addresses_note(state.called, peer_of(slot), (Bytes){slot->data, size}, info.ipi_spec_dst.s_addr);
}

static ssize_t receive_batched(struct msghdr *message) {
    Batch *in = &state.in;
    if (in->done == in->count && !refill(in)) {
        errno = EAGAIN;
        return -1;
    }
    const struct mmsghdr *header = &in->headers[in->done];
    const Slot *slot = &in->slots[in->done++];
    size_t size = header->msg_len;
    /* ENet stops reading at an empty or oversized datagram, but passes over one that is too short. */
    bool oversized = size > message->msg_iov->iov_len || header->msg_hdr.msg_flags & MSG_TRUNC;
    if (size == 0 || oversized) size = 1;
    state.errors += oversized;
    if (state.called) note_called_address(&header->msg_hdr, slot, size);
    memcpy(message->msg_name, &slot->peer, sizeof slot->peer);
    memcpy(message->msg_iov->iov_base, slot->data, size);
    message->msg_flags = 0;
    return (ssize_t)size;
}

static void flush_batch(void) {
    Batch *out = &state.out;
    for (int done = 0; done < out->count;) {
        int sent = sendmmsg(batched_socket, out->headers + done, (unsigned)(out->count - done), MSG_DONTWAIT);
        state.errors += sent < 0 && errno != EAGAIN;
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

static ssize_t send_batched(const struct msghdr *message) {
    Batch *out = &state.out;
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
    if (state.called) send_from(header, called_addresses_find(state.called, peer_of(slot)));
    if (out->count == BATCH_SIZE) flush_batch();
    return (ssize_t)size;
}

/* Every other socket's calls pass through, as batches of one. */
ssize_t recvmsg(int fd, struct msghdr *message, int flags) {
    if (fd == batched_socket) return receive_batched(message);
    struct mmsghdr one = {.msg_hdr = *message};
    if (recvmmsg(fd, &one, 1, flags, NULL) < 0) return -1;
    *message = one.msg_hdr;
    return one.msg_len;
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags) {
    if (fd == batched_socket) return send_batched(message);
    struct mmsghdr one = {.msg_hdr = *message};
    return sendmmsg(fd, &one, 1, flags) < 0 ? -1 : (ssize_t)one.msg_len;
}

static int flush_and_take_errors(void) {
    flush_batch();
    int errors = state.errors;
    state.errors = 0;
    return errors;
}

static void end_batching(void) {
    flush_batch();
    batched_socket = -1;
    called_addresses_destroy(state.called);
}

void enet_batch(Transport *listener) {
    static const SocketLayer BATCHING = {flush_and_take_errors, end_batching};
    const ENetHost *host = enet_transport_host(listener);
    if (host->address.host == ENET_HOST_ANY &&
        setsockopt(host->socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) == 0)
        state.called = called_addresses_create(host);
    for (int i = 0; i < BATCH_SIZE; i++) prepare(&state.in, i, sizeof state.in.slots[i].data);
    batched_socket = host->socket;
    enet_transport_add_layer(listener, &BATCHING);
}
