/* What a host sends as a level. Unless the first byte is 0, the rest is packed first, to get past zstd. */
#include "protocol/upload.h"
#include "shared/base/compress.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    Bytes rest = {data + 1, size - 1};
    Buffer packed = {0}, lineup = {0};
    if (data[0]) compress_bytes(&packed, rest);
    Error error;
    Stage *stage = upload_unpack(data[0] ? buffer_bytes(&packed) : rest, &error);
    if (stage) {
        char clean[NAME_SIZE];
        REQUIRE(unicode_clean(clean, NAME_CHARACTERS, stage->origin.name));
        REQUIRE(*clean && strcmp(clean, stage->origin.name) == 0 && stage->level->has_finish);
        /* Every member of the room must be able to read what the server accepts. */
        Wire writer = wire_writer(&lineup);
        stage_write(&writer, stage);
        Wire reader = wire_reader(buffer_bytes(&lineup));
        Stage *copy = stage_read(&reader, &error);
        REQUIRE(wire_ok(&writer) && copy && digest_equal(copy->hash, stage->hash));
        stage_release(copy);
    } else {
        require_clear_error(&error, "");
    }
    stage_release(stage);
    buffer_free(&packed);
    buffer_free(&lineup);
    return 0;
}
