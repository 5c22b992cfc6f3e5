/* zstd, with a bound on what comes out. */
#pragma once

#include "shared/base/buffer.h"

/* Both append to `out`. */
void compress_bytes(Buffer *out, Bytes plain);
/* False, with `out` unchanged, unless `packed` is one whole frame that states a size of at most `max_size`.
 */
bool decompress_bytes(Buffer *out, Bytes packed, size_t max_size);
