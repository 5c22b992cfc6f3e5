/* Documents in chunks, over a link that loses, repeats and alters chunks and receipts. */
#include "protocol/transfer.h"
#include "protocol/message.h"
#include "shared/base/rng.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

enum { STEPS_MAX = 300, POSTS_MAX = 6, SIZE_STEP = 160 };

typedef enum { POST, TAKE_CHUNK, TAKE_RECEIPT, DELIVER, TAMPER, INVENT, WAIT, MOVES } Move;

typedef struct {
    Outbox outbox;
    Inbox inbox;
    Buffer packet; /* The one on its way, in either direction. */
    uint64_t now_ms;
    int posts;
} Link;

/* Random bytes do not compress, so the size decides the number of chunks. */
static void post(Link *link, DocumentKind kind, size_t size) {
    Buffer contents = {0};
    Rng rng = {size};
    for (size_t at = 0; at < size; at += sizeof(uint64_t))
        buffer_append(&contents, &(uint64_t){rng_next(&rng)}, sizeof(uint64_t));
    Document *document = document_from_bytes(buffer_bytes(&contents));
    outbox_post(&link->outbox, kind, document);
    document_release(document);
    buffer_free(&contents);
}

static void deliver(Link *link, Bytes packet) {
    Chunk chunk = {0};
    Receipt receipt = {0};
    Buffer contents = {0};
    if (message_kind(packet) == MESSAGE_CHUNK && message_decode(packet, PROTOCOL_VERSION, &chunk))
        REQUIRE(inbox_receive(&link->inbox, &chunk, &contents) || contents.size == 0);
    if (message_kind(packet) == MESSAGE_RECEIPT && message_decode(packet, PROTOCOL_VERSION, &receipt))
        outbox_acknowledge(&link->outbox, &receipt);
    buffer_free(&contents);
}

static void take_chunk(Link *link) {
    Chunk chunk;
    if (!outbox_next(&link->outbox, link->now_ms, &chunk)) return;
    REQUIRE(chunk.index * CHUNK_SIZE + chunk.data.size <= chunk.total_size);
    message_encode(&link->packet, PROTOCOL_VERSION, MESSAGE_CHUNK, &chunk);
}

static void make_move(Link *link, Bytes *script) {
    uint8_t choice = script_byte(script);
    Receipt receipt;
    switch (choice % MOVES) {
    case POST:
        if (link->posts++ < POSTS_MAX)
            post(link, choice / MOVES % DOCUMENT_KINDS, script_byte(script) * SIZE_STEP);
        break;
    case TAKE_CHUNK: take_chunk(link); break;
    case TAKE_RECEIPT:
        if (inbox_next_receipt(&link->inbox, &receipt))
            message_encode(&link->packet, PROTOCOL_VERSION, MESSAGE_RECEIPT, &receipt);
        break;
    case DELIVER: deliver(link, buffer_bytes(&link->packet)); break;
    case TAMPER: script_tamper(script, &link->packet); break;
    case INVENT: deliver(link, script_blob(script)); break;
    default: link->now_ms += CHUNK_RESEND_MS;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Link link = {0};
    Bytes script = {data, size};
    for (int step = 0; step < STEPS_MAX && script.size > 0; step++) make_move(&link, &script);
    outbox_free(&link.outbox);
    inbox_free(&link.inbox);
    buffer_free(&link.packet);
    return 0;
}
