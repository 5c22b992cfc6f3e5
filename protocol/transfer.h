/* Documents: the large things that a server sends, compressed and in chunks that are repeated until received.
 * Each kind has one slot, and a newer document replaces one that is still on its way. */
#pragma once

#include "protocol/message.h"

/* In order of urgency. The numbers are on the wire. Each names what it holds. */
typedef enum {
    DOCUMENT_LINEUP = 0,       /* Lineup. */
    DOCUMENT_ROOM = 1,         /* RoomView. */
    DOCUMENT_RESULTS = 2,      /* Results. */
    DOCUMENT_CATALOG = 3,      /* Catalog. */
    DOCUMENT_ROOM_LIST = 4,    /* RoomList. */
    DOCUMENT_RECORDS = 5,      /* Records. */
    DOCUMENT_RECORD_GHOST = 6, /* A replay file of one racer; empty if there is none. */
    DOCUMENT_OWN_GHOST = 7,    /* The same. */
    DOCUMENT_REPLAY = 8,       /* The last race's replay file. */
    DOCUMENT_TALLY = 9,        /* Tally. From protocol 2. */
    DOCUMENT_UPLOAD = 10,      /* See upload.h. The only one that a client sends. */
    DOCUMENT_VERDICT = 11,     /* Verdict. */
    DOCUMENT_LEVEL = 12,       /* The Stage that REQUEST_LEVEL names; empty if it is unknown or too large. */
    DOCUMENT_KINDS,
} DocumentKind;

enum { CHUNK_SIZE = 1024, CHUNKS_IN_FLIGHT_MAX = 32, CHUNK_RESEND_MS = 400 };

typedef struct {
    uint8_t kind;
    uint16_t edition; /* Counts the documents sent in this slot on this connection. */
    uint32_t total_size, index;
    Bytes data;
} Chunk;

typedef struct {
    uint8_t kind;
    uint16_t edition;
    uint32_t first_missing;
    uint32_t received; /* Bit n stands for chunk first_missing + n. */
} Receipt;

/* Each takes its own struct. */
WireFields chunk_serialize, receipt_serialize;

/* Compressed once, shared by all who are sent it, and counted by reference. */
typedef struct Document Document;

/* Each gives NULL for what the other end would refuse: a field out of range, or over FILE_SIZE_MAX. */
Document *document_from_bytes(Bytes contents);
Document *document_from_fields(Protocol protocol, WireFields *fields, void *record);
size_t document_size(const Document *document); /* Packed. */
void document_release(Document *document);      /* Accepts NULL. */

typedef struct {
    Document *document; /* NULL once received. */
    Receipt progress;
    uint32_t in_flight; /* Bits as in the receipt. */
    uint64_t resend_at_ms;
} OutgoingSlot;

/* The sending end of one connection. Starts as {0}. */
typedef struct {
    unsigned busy; /* A bit for each slot that has a document. */
    OutgoingSlot slots[DOCUMENT_KINDS];
} Outbox;

/* Takes its own reference. NULL only cancels what is on its way. */
void outbox_post(Outbox *outbox, DocumentKind kind, Document *document);
/* Posts afresh whatever `from` has yet to deliver. */
void outbox_inherit(Outbox *outbox, const Outbox *from);
/* The next chunk that is due, valid until the outbox changes. */
bool outbox_next(Outbox *outbox, uint64_t now_ms, Chunk *chunk);
void outbox_acknowledge(Outbox *outbox, const Receipt *receipt);
void outbox_free(Outbox *outbox);

typedef struct {
    bool started;
    Receipt progress;
    uint32_t total_size;
    Buffer packed;
} IncomingSlot;

/* Whether its size and index fit each other. The rest take only such chunks. */
bool chunk_is_sound(const Chunk *chunk);
/* Whether the chunk belongs to a newer document, which must then be begun. */
bool incoming_is_outdated(const IncomingSlot *slot, const Chunk *chunk);
void incoming_begin(IncomingSlot *slot, const Chunk *chunk);
/* True, once, for the chunk that makes `packed` whole. */
bool incoming_store(IncomingSlot *slot, const Chunk *chunk);

/* The receiving end. Starts as {0}. */
typedef struct {
    unsigned receipts_due; /* A bit for each slot. */
    IncomingSlot slots[DOCUMENT_KINDS];
} Inbox;

/* True if the chunk completes a sound document, whose contents are then appended to `contents`. */
bool inbox_receive(Inbox *inbox, const Chunk *chunk, Buffer *contents);
bool inbox_next_receipt(Inbox *inbox, Receipt *receipt);
/* Leaves it as {0}. */
void inbox_free(Inbox *inbox);
