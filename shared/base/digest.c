#include "shared/base/digest.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/text.h"

Digest digest_of(Bytes bytes) {
    Digest digest;
    crypto_generichash(digest.bytes, DIGEST_SIZE, bytes.data, bytes.size, NULL, 0);
    return digest;
}

bool digest_equal(Digest a, Digest b) {
    return memcmp(a.bytes, b.bytes, DIGEST_SIZE) == 0;
}

DigestText digest_text(Digest digest) {
    DigestText hex;
    text_write_hex(hex.text, digest.bytes, DIGEST_SIZE);
    return hex;
}

bool digest_parse(const char *text, Digest *digest) {
    size_t length = strlen(text);
    return length == 2 * (size_t)DIGEST_SIZE &&
           sodium_hex2bin(digest->bytes, DIGEST_SIZE, text, length, NULL, NULL, NULL) == 0;
}
