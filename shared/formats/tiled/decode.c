#include "shared/formats/tiled/decode.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { GID_SIZE = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static const char BLANKS[] = " \t\r\n";

TiledFeature decode_encoding(TiledReader *reader, const json_t *layer) {
    static const char *const compressions[] = {"", "gzip", "zlib", "zstd", NULL};
    const char *name = node_text(layer, "encoding"), *compression = node_text(layer, "compression");
    int packing = text_find_word(compression, compressions);
    TiledFeature encoding = text_same_word(name, "xml") ? TILED_XML : TILED_CSV;
    if (text_same_word(name, "base64") && packing >= 0)
        encoding = TILED_BASE64 + packing;
    else if (text_same_word(name, "base64"))
        reader_fail(reader, layer, "unknown compression '%.40s'; use gzip, zlib, zstd or none", compression);
    else if (*name && encoding == TILED_CSV && !text_same_word(name, "csv"))
        reader_fail(reader, layer, "unknown encoding '%.40s'; use CSV or Base64", name);
    reader_note(reader, encoding);
    return encoding;
}

static bool wrong_count(uint64_t found, uint64_t count, Error *problem) {
    return fail(problem, "holds %" PRIu64 " tiles where its size calls for %" PRIu64, found, count);
}

static bool too_many(uint64_t count, Error *problem) {
    return fail(problem,
                "holds more than the %" PRIu64 " tiles that its size calls for, or unpacks past the "
                "limit of %d MiB",
                count, FILE_SIZE_MAX >> 20);
}

/* Some exporters write an ID with its top bit set as a negative number, and some scripts add ".0". */
static bool parse_gid(const char *text, size_t length, uint32_t *gid) {
    char word[16];
    int64_t number;
    if (length >= sizeof word) return false;
    memcpy(word, text, length);
    word[length] = '\0';
    if (!text_to_thousandths(word, &number) || number % 1000 != 0) return false;
    *gid = (uint32_t)(number / 1000);
    return number / 1000 >= INT32_MIN && number / 1000 <= UINT32_MAX;
}

static bool parse_csv(const char *text, uint32_t *gids, uint64_t count, Error *problem) {
    uint64_t found = 0;
    for (text += strspn(text, BLANKS); *text; found++) {
        size_t length = strcspn(text, ", \t\r\n");
        uint32_t gid;
        if (!parse_gid(text, length, &gid))
            return fail(problem, "has '%.*s' as tile %" PRIu64 ", which is not a tile's number",
                        length < 20 ? (int)length : 20, text, found + 1);
        if (found < count) gids[found] = gid;
        text += length + strspn(text + length, BLANKS);
        if (*text == ',') text += 1 + strspn(text + 1, BLANKS);
    }
    return found == count || wrong_count(found, count, problem);
}

static bool parse_base64(const char *text, Buffer *out, Error *problem) {
    size_t length = strlen(text), size = 0;
    uint8_t *bytes = buffer_extend(out, length);
    if (sodium_base642bin(bytes, length, text, length, " \t\r\n=", &size, NULL,
                          sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0)
        return fail(problem, "is not valid base64");
    buffer_truncate(out, size);
    return true;
}

typedef enum { UNPACKED, UNPACK_OVERFLOWS, UNPACK_DAMAGED } Unpacking;

/* `size` is the room in `out`, and then how much of it was used. */
static Unpacking unpack_zlib(Bytes packed, uint8_t *out, size_t *size) {
    z_stream stream = {
        .next_in = packed.data, .avail_in = (uInt)packed.size, .next_out = out, .avail_out = (uInt)*size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return UNPACK_DAMAGED;
    int result = inflate(&stream, Z_FINISH);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return UNPACKED;
    return result == Z_BUF_ERROR && stream.avail_in > 0 ? UNPACK_OVERFLOWS : UNPACK_DAMAGED;
}

static Unpacking unpack_zstd(Bytes packed, uint8_t *out, size_t *size) {
    *size = ZSTD_decompress(out, *size, packed.data, packed.size);
    if (!ZSTD_isError(*size)) return UNPACKED;
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? UNPACK_OVERFLOWS : UNPACK_DAMAGED;
}

/* Nothing is ever unpacked beyond the room that the layer's size calls for. */
static bool unpack(TiledFeature encoding, Bytes packed, uint32_t *gids, uint64_t count, Error *problem) {
    uint8_t *bytes = (uint8_t *)gids;
    size_t size = encoding == TILED_BASE64 ? packed.size : count * GID_SIZE;
    Unpacking result = UNPACKED;
    if (encoding == TILED_ZSTD) result = unpack_zstd(packed, bytes, &size);
    if (encoding == TILED_ZLIB || encoding == TILED_GZIP) result = unpack_zlib(packed, bytes, &size);
    if (result == UNPACK_DAMAGED) return fail(problem, "is damaged and cannot be unpacked");
    if (result == UNPACK_OVERFLOWS) return too_many(count, problem);
    if (size % GID_SIZE != 0) return fail(problem, "ends in the middle of a tile");
    if (size != count * GID_SIZE) return wrong_count(size / GID_SIZE, count, problem);
    const uint8_t *from = encoding == TILED_BASE64 ? packed.data : bytes;
    for (uint64_t i = 0; i < count; i++, from += GID_SIZE)
        gids[i] = from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
    return true;
}

/* A size is believed only if a file within the limit could hold that many tiles: two bytes each, as CSV. */
static bool admit_size(TiledReader *reader, TiledFeature encoding, uint64_t count, Error *problem) {
    if (count <= FILE_SIZE_MAX / 2 && encoding > TILED_BASE64) reader->unpacked_bytes += count * GID_SIZE;
    if (count <= FILE_SIZE_MAX / 2 && reader->unpacked_bytes <= FILE_SIZE_MAX) return true;
    return fail(problem, "has %" PRIu64 " tiles, which take the map past the limit of %d MiB unpacked", count,
                FILE_SIZE_MAX >> 20);
}

uint32_t *decode_tiles(TiledReader *reader, TiledFeature encoding, const char *text, uint64_t count,
                       Error *problem) {
    if (!admit_size(reader, encoding, count, problem)) return NULL;
    uint32_t *gids = NEW_ARRAY(uint32_t, count);
    Buffer packed = {0};
    bool ok = encoding < TILED_BASE64 ? parse_csv(text, gids, count, problem)
                                      : parse_base64(text, &packed, problem) &&
                                            unpack(encoding, buffer_bytes(&packed), gids, count, problem);
    buffer_free(&packed);
    if (ok) return gids;
    free(gids);
    return NULL;
}
