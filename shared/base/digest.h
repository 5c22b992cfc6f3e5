/* A 16-byte BLAKE2b hash: the name of a level, and the checksum of a replay. */
#pragma once

#include "shared/base/buffer.h"

enum { DIGEST_SIZE = 16 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

typedef struct {
    char text[2 * DIGEST_SIZE + 1];
} DigestText;

Digest digest_of(Bytes bytes);
bool digest_equal(Digest a, Digest b);
DigestText digest_text(Digest digest);
/* The whole of `text`, in either case. */
bool digest_parse(const char *text, Digest *digest);
