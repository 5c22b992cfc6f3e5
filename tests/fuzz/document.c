/* The contents of documents, once unpacked. The first byte picks the kind. */
#include "protocol/lobby.h"
#include "protocol/results.h"
#include "protocol/transfer.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fuzz.h"

static void lineup_fields(Wire *wire, void *lineup) {
    Error error;
    wire_check(wire, "lineup", lineup_serialize(wire, lineup, &error));
}

/* The other kinds hold replays. */
static const struct {
    WireFields *fields;
    size_t size;
} KINDS[] = {
    [DOCUMENT_LINEUP] = {lineup_fields, sizeof(Lineup)},
    [DOCUMENT_ROOM] = {room_view_serialize, sizeof(RoomView)},
    [DOCUMENT_RESULTS] = {results_serialize, sizeof(Results)},
    [DOCUMENT_CATALOG] = {catalog_serialize, sizeof(Catalog)},
    [DOCUMENT_ROOM_LIST] = {room_list_serialize, sizeof(RoomList)},
    [DOCUMENT_RECORDS] = {records_serialize, sizeof(Records)},
    [DOCUMENT_TALLY] = {tally_serialize, sizeof(Tally)},
};

/* Reads `contents`, and if they are sound writes them again to `out`. */
static bool rewrite(DocumentKind kind, Bytes contents, Buffer *out) {
    void *record = memory_new(1, KINDS[kind].size);
    Wire reader = wire_reader(contents), writer = wire_writer(out);
    reader.version = writer.version = PROTOCOL_VERSION;
    KINDS[kind].fields(&reader, record);
    if (wire_ok(&reader)) KINDS[kind].fields(&writer, record);
    REQUIRE(wire_ok(&writer));
    if (kind == DOCUMENT_LINEUP) stage_release(((Lineup *)record)->stage);
    free(record);
    return wire_ok(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    DocumentKind kind = data[0] % COUNT_OF(KINDS);
    if (!KINDS[kind].fields) return 0;
    Buffer first = {0}, second = {0};
    if (rewrite(kind, (Bytes){data + 1, size - 1}, &first)) {
        REQUIRE(rewrite(kind, buffer_bytes(&first), &second));
        REQUIRE(bytes_equal(buffer_bytes(&first), buffer_bytes(&second)));
    }
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
