#include "protocol/identity.h"

#include <sodium.h>
#include <string.h>

#include "protocol/message.h"
#include "shared/base/lines.h"
#include "shared/base/text.h"

/* Keep a signature for joining from being good for anything else, or on the other sort of link. */
#define PURPOSE "hoprace-join"
#define SEALED_PURPOSE "hoprace-seal"
/* Ends the nonce that a server which can encrypt sends in the clear. */
#define COULD_SEAL "HOPRACE2"

enum { COULD_SEAL_AT = NONCE_SIZE - (sizeof COULD_SEAL - 1) };

typedef struct {
    uint8_t bytes[sizeof PURPOSE - 1 + NONCE_SIZE + KEY_SIZE];
} Claim;

Identity identity_create(void) {
    Identity identity;
    crypto_sign_keypair(identity.key.bytes, identity.secret);
    return identity;
}

Identity identity_from_seed(const uint8_t seed[static IDENTITY_SEED_SIZE]) {
    Identity identity;
    crypto_sign_seed_keypair(identity.key.bytes, identity.secret, seed);
    return identity;
}

void identity_write(const Identity *identity, Buffer *out) {
    uint8_t seed[IDENTITY_SEED_SIZE];
    char hex[2 * IDENTITY_SEED_SIZE + 1];
    crypto_sign_ed25519_sk_to_seed(seed, identity->secret);
    text_write_hex(hex, seed, sizeof seed);
    buffer_printf(out,
                  "hoprace-key 1\n// Others know you by this key, and records belong to it. Back it up, and "
                  "keep it secret.\n%s\n",
                  hex);
}

static bool read_seed(Lines *lines, uint8_t seed[static IDENTITY_SEED_SIZE], Error *error) {
    size_t size = 0;
    if (!lines_next(lines) || lines->word_count != 2 || !text_same_word(lines->words[0], "hoprace-key"))
        return lines_fail(lines, error, "not a Hoprace key file");
    if (strcmp(lines->words[1], "1") != 0)
        return lines_fail(lines, error, "the key is in format %.8s and this build reads format 1",
                          lines->words[1]);
    if (!lines_next(lines) ||
        sodium_hex2bin(seed, IDENTITY_SEED_SIZE, lines->words[0], strlen(lines->words[0]), NULL, &size,
                       NULL) != 0 ||
        size != IDENTITY_SEED_SIZE)
        return lines_fail(lines, error,
                          "the key is damaged; restore it from a backup, or move it away for a new one");
    return true;
}

bool identity_parse(Identity *identity, Bytes text, const char *path, Error *error) {
    Lines lines;
    uint8_t seed[IDENTITY_SEED_SIZE];
    bool ok = lines_open(&lines, text, path, error) && read_seed(&lines, seed, error);
    lines_close(&lines);
    if (ok) *identity = identity_from_seed(seed);
    return ok;
}

void challenge_draw_clear_nonce(Challenge *challenge) {
    randombytes_buf(challenge->nonce, COULD_SEAL_AT);
    memcpy(challenge->nonce + COULD_SEAL_AT, COULD_SEAL, NONCE_SIZE - COULD_SEAL_AT);
}

bool challenge_is_downgraded(const Challenge *challenge) {
    return memcmp(challenge->nonce + COULD_SEAL_AT, COULD_SEAL, NONCE_SIZE - COULD_SEAL_AT) == 0;
}

static Claim claim_of(const Join *join, const Challenge *challenge) {
    Claim claim;
    memcpy(claim.bytes, challenge->version == PROTOCOL_1 ? PURPOSE : SEALED_PURPOSE, sizeof PURPOSE - 1);
    memcpy(claim.bytes + sizeof PURPOSE - 1, challenge->nonce, NONCE_SIZE);
    memcpy(claim.bytes + sizeof PURPOSE - 1 + NONCE_SIZE, join->entrant.key.bytes, KEY_SIZE);
    return claim;
}

static void prove_password(uint8_t proof[static PROOF_SIZE], const Claim *claim, const char *password) {
    uint8_t key[crypto_generichash_KEYBYTES];
    crypto_generichash(key, sizeof key, (const uint8_t *)password, strlen(password), NULL, 0);
    crypto_generichash(proof, PROOF_SIZE, claim->bytes, sizeof claim->bytes, key, sizeof key);
}

void join_sign(Join *join, const Identity *identity, const Challenge *challenge, const char *password) {
    join->entrant.key = identity->key;
    Claim claim = claim_of(join, challenge);
    crypto_sign_detached(join->signature, NULL, claim.bytes, sizeof claim.bytes, identity->secret);
    /* A server that asks for no password is given nothing to guess one from. */
    prove_password(join->password_proof, &claim, challenge->needs_password ? password : "");
}

bool join_is_signed(const Join *join, const Challenge *challenge) {
    Claim claim = claim_of(join, challenge);
    return crypto_sign_verify_detached(join->signature, claim.bytes, sizeof claim.bytes,
                                       join->entrant.key.bytes) == 0;
}

bool join_knows_password(const Join *join, const Challenge *challenge, const char *password) {
    uint8_t expected[PROOF_SIZE];
    Claim claim = claim_of(join, challenge);
    prove_password(expected, &claim, password);
    return sodium_memcmp(expected, join->password_proof, PROOF_SIZE) == 0;
}
