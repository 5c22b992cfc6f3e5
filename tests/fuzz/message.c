/* Single packets: every message of the protocol, and the status datagrams. */
#include "protocol/message.h"
#include "protocol/joining.h"
#include "protocol/lobby.h"
#include "protocol/mail_batch.h"
#include "protocol/status.h"
#include "protocol/transfer.h"
#include "tests/fuzz/fuzz.h"

typedef union {
    InputBatch inputs;
    Hello hello;
    Refusal refusal;
    Challenge challenge;
    Join join;
    Welcome welcome;
    Snapshot snapshot;
    Correction correction;
    Feed feed;
    Pulse pulse;
    Echo echo;
    Chunk chunk;
    Receipt receipt;
    Request request;
    ChatLine chat;
    MailBatch mail;
} AnyMessage;

/* Whatever decodes can be encoded, and from then on no longer changes. */
static void try_message(Bytes packet) {
    AnyMessage message, copy;
    memset(&message, 0, sizeof message);
    copy = message;
    MessageKind kind = message_kind(packet);
    if (kind == MESSAGE_KINDS || !message_decode(packet, PROTOCOL_VERSION, &message)) return;
    Buffer first = {0}, second = {0};
    REQUIRE(
        message_decode(message_encode(&first, PROTOCOL_VERSION, kind, &message), PROTOCOL_VERSION, &copy));
    REQUIRE(bytes_equal(buffer_bytes(&first), message_encode(&second, PROTOCOL_VERSION, kind, &copy)));
    buffer_free(&first);
    buffer_free(&second);
}

static void try_status(Bytes datagram) {
    uint32_t token;
    ServerStatus status = {0};
    if (status_read_query(datagram, &token)) REQUIRE(datagram.size >= STATUS_QUERY_SIZE);
    if (!status_read_reply(datagram, &token, &status)) return;
    Buffer reply = {0};
    status_write_reply(&reply, token, &status);
    REQUIRE(reply.size <= STATUS_QUERY_SIZE && status_is_datagram(buffer_bytes(&reply)));
    buffer_free(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_message((Bytes){data, size});
    try_status((Bytes){data, size});
    return 0;
}
