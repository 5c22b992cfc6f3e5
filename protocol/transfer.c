#include "protocol/transfer.h"

#include <string.h>

#include "shared/base/compress.h"
#include "shared/base/fixed.h"
#include "shared/base/memory.h"

enum { WINDOW = 32 }; /* The bits in a receipt. */

struct Document {
    int references;
    uint32_t size;
    uint8_t packed[];
};

void chunk_serialize(Wire *wire, void *record) {
    Chunk *chunk = record;
    chunk->kind = (uint8_t)wire_bits(wire, "document", chunk->kind, 8);
    chunk->edition = (uint16_t)wire_bits(wire, "edition", chunk->edition, 16);
    chunk->total_size = wire_varint(wire, "size", chunk->total_size, FILE_SIZE_MAX);
    chunk->index = wire_varint(wire, "index", chunk->index, FILE_SIZE_MAX / CHUNK_SIZE);
    chunk->data = wire_blob(wire, "data", chunk->data, CHUNK_SIZE);
}

void receipt_serialize(Wire *wire, void *record) {
    Receipt *receipt = record;
    receipt->kind = (uint8_t)wire_bits(wire, "document", receipt->kind, 8);
    receipt->edition = (uint16_t)wire_bits(wire, "edition", receipt->edition, 16);
    receipt->first_missing =
        wire_varint(wire, "first missing", receipt->first_missing, FILE_SIZE_MAX / CHUNK_SIZE);
    receipt->received = wire_bits(wire, "received", receipt->received, WINDOW);
}

Document *document_from_bytes(Bytes contents) {
    Buffer packed = {0};
    if (contents.size > FILE_SIZE_MAX) return NULL;
    compress_bytes(&packed, contents);
    if (packed.size > FILE_SIZE_MAX) {
        buffer_free(&packed);
        return NULL;
    }
    Document *document = memory_new(1, sizeof(Document) + packed.size);
    document->references = 1;
    document->size = (uint32_t)packed.size;
    memcpy(document->packed, packed.data, packed.size);
    buffer_free(&packed);
    return document;
}

Document *document_from_fields(Protocol protocol, WireFields *fields, void *record) {
    Buffer contents = {0};
    Wire wire = wire_writer(&contents);
    wire.version = protocol;
    fields(&wire, record);
    Document *document = wire_ok(&wire) ? document_from_bytes(buffer_bytes(&contents)) : NULL;
    buffer_free(&contents);
    return document;
}

size_t document_size(const Document *document) {
    return document->size;
}

void document_release(Document *document) {
    if (document && --document->references == 0) free(document);
}

static uint32_t chunks_in(uint32_t size) {
    return (size + CHUNK_SIZE - 1) / CHUNK_SIZE;
}

static uint32_t chunk_size(uint32_t total_size, uint32_t index) {
    return min_u32(total_size - index * CHUNK_SIZE, CHUNK_SIZE);
}

void outbox_post(Outbox *outbox, DocumentKind kind, Document *document) {
    OutgoingSlot *slot = &outbox->slots[kind];
    if (document) document->references++;
    document_release(slot->document);
    uint16_t edition = (uint16_t)(slot->progress.edition + (document != NULL));
    *slot = (OutgoingSlot){.document = document, .progress = {.edition = edition}};
    outbox->busy = document ? outbox->busy | 1U << kind : outbox->busy & ~(1U << kind);
}

void outbox_inherit(Outbox *outbox, const Outbox *from) {
    for (int kind = 0; kind < DOCUMENT_KINDS; kind++)
        if (from->slots[kind].document) outbox_post(outbox, (DocumentKind)kind, from->slots[kind].document);
}

/* Gives up on chunks that are overdue, so that they go again, and counts the rest. */
static int count_in_flight(Outbox *outbox, uint64_t now_ms) {
    int count = 0;
    for (OutgoingSlot *slot = outbox->slots; slot < outbox->slots + DOCUMENT_KINDS; slot++) {
        if (now_ms >= slot->resend_at_ms) slot->in_flight = 0;
        for (uint32_t bits = slot->in_flight; bits; bits &= bits - 1) count++;
    }
    return count;
}

bool outbox_next(Outbox *outbox, uint64_t now_ms, Chunk *chunk) {
    if (!outbox->busy || count_in_flight(outbox, now_ms) >= CHUNKS_IN_FLIGHT_MAX) return false;
    for (int kind = 0; kind < DOCUMENT_KINDS; kind++) {
        OutgoingSlot *slot = &outbox->slots[kind];
        const Document *document = slot->document;
        uint32_t bit = 0;
        while (bit < WINDOW && (slot->in_flight | slot->progress.received) >> bit & 1) bit++;
        uint32_t index = slot->progress.first_missing + bit;
        if (!document || bit == WINDOW || index >= chunks_in(document->size)) continue;

        slot->in_flight |= 1U << bit;
        slot->resend_at_ms = now_ms + CHUNK_RESEND_MS;
        Bytes data = {document->packed + index * CHUNK_SIZE, chunk_size(document->size, index)};
        *chunk = (Chunk){(uint8_t)kind, slot->progress.edition, document->size, index, data};
        return true;
    }
    return false;
}

void outbox_acknowledge(Outbox *outbox, const Receipt *receipt) {
    if (receipt->kind >= DOCUMENT_KINDS) return;
    OutgoingSlot *slot = &outbox->slots[receipt->kind];
    Receipt *progress = &slot->progress;
    if (!slot->document || receipt->edition != progress->edition ||
        receipt->first_missing < progress->first_missing)
        return;
    uint32_t advance = min_u32(receipt->first_missing - progress->first_missing, WINDOW);
    progress->first_missing = receipt->first_missing;
    progress->received = (uint32_t)((uint64_t)progress->received >> advance) | receipt->received;
    slot->in_flight = (uint32_t)((uint64_t)slot->in_flight >> advance) & ~progress->received;
    if (progress->first_missing >= chunks_in(slot->document->size)) outbox_post(outbox, receipt->kind, NULL);
}

void outbox_free(Outbox *outbox) {
    for (int kind = 0; kind < DOCUMENT_KINDS; kind++) outbox_post(outbox, (DocumentKind)kind, NULL);
}

bool chunk_is_sound(const Chunk *chunk) {
    return chunk->kind < DOCUMENT_KINDS && chunk->index < chunks_in(chunk->total_size) &&
           chunk->data.size == chunk_size(chunk->total_size, chunk->index);
}

bool incoming_is_outdated(const IncomingSlot *slot, const Chunk *chunk) {
    return !slot->started || (int16_t)(chunk->edition - slot->progress.edition) > 0;
}

void incoming_begin(IncomingSlot *slot, const Chunk *chunk) {
    buffer_free(&slot->packed);
    *slot = (IncomingSlot){
        .started = true, .progress = {chunk->kind, chunk->edition, 0, 0}, .total_size = chunk->total_size};
}

static bool belongs_in(const IncomingSlot *slot, const Chunk *chunk) {
    return chunk->edition == slot->progress.edition && chunk->total_size == slot->total_size;
}

/* Memory follows what has really arrived, not the size that the sender claims. */
bool incoming_store(IncomingSlot *slot, const Chunk *chunk) {
    Receipt *progress = &slot->progress;
    /* The difference is also too large for a chunk before the window. */
    if (!belongs_in(slot, chunk) || chunk->index - progress->first_missing >= WINDOW) return false;
    size_t start = (size_t)chunk->index * CHUNK_SIZE, end = start + chunk->data.size;
    buffer_extend(&slot->packed, end > slot->packed.size ? end - slot->packed.size : 0);
    memcpy(slot->packed.data + start, chunk->data.data, chunk->data.size);
    progress->received |= 1U << (chunk->index - progress->first_missing);
    for (; progress->received & 1; progress->received >>= 1) progress->first_missing++;
    return progress->first_missing == chunks_in(slot->total_size);
}

bool inbox_receive(Inbox *inbox, const Chunk *chunk, Buffer *contents) {
    if (!chunk_is_sound(chunk)) return false;
    IncomingSlot *slot = &inbox->slots[chunk->kind];
    if (incoming_is_outdated(slot, chunk)) incoming_begin(slot, chunk);
    if (belongs_in(slot, chunk)) inbox->receipts_due |= 1U << chunk->kind;
    if (!incoming_store(slot, chunk)) return false;
    bool sound = decompress_bytes(contents, buffer_bytes(&slot->packed), FILE_SIZE_MAX);
    buffer_free(&slot->packed);
    return sound;
}

bool inbox_next_receipt(Inbox *inbox, Receipt *receipt) {
    for (int kind = 0; inbox->receipts_due >> kind; kind++) {
        if (!(inbox->receipts_due >> kind & 1)) continue;
        inbox->receipts_due &= ~(1U << kind);
        *receipt = inbox->slots[kind].progress;
        return true;
    }
    return false;
}

void inbox_free(Inbox *inbox) {
    for (int kind = 0; kind < DOCUMENT_KINDS; kind++) buffer_free(&inbox->slots[kind].packed);
    *inbox = (Inbox){0};
}
