#include "shared/base/compress.h"

#include <stdlib.h>
#include <zstd.h>

enum { COMPRESSION_LEVEL = 3 };

void compress_bytes(Buffer *out, Bytes plain) {
    size_t start = out->size, bound = ZSTD_compressBound(plain.size);
    size_t size = ZSTD_compress(buffer_extend(out, bound), bound, plain.data, plain.size, COMPRESSION_LEVEL);
    if (ZSTD_isError(size)) abort(); /* With room for the bound, only memory can run out. */
    buffer_truncate(out, start + size);
}

bool decompress_bytes(Buffer *out, Bytes packed, size_t max_size) {
    if (packed.size == 0) return false;
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size > max_size) return false; /* zstd's "unknown" and "error" are both huge. */
    size_t start = out->size;
    if (ZSTD_decompress(buffer_extend(out, size), size, packed.data, packed.size) == size) return true;
    buffer_truncate(out, start);
    return false;
}
