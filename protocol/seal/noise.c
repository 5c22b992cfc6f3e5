#include "protocol/seal/noise.h"

#include <sodium.h>
#include <string.h>

enum {
    STATIC_AT = NOISE_KEY_SIZE,
    STATIC_SIZE = NOISE_KEY_SIZE + NOISE_TAG_SIZE,
    PAYLOAD_AT = STATIC_AT + STATIC_SIZE
};

static const char NAME[] = "Noise_NX_25519_ChaChaPoly_SHA256";
_Static_assert(sizeof NAME - 1 == NOISE_KEY_SIZE,
               "a name of just this length is the first hash as it stands");

/* The specification's SymmetricState. Each of its keys seals one thing here, so the nonce is always 0. */
typedef struct {
    NoiseKey hash, chain, key;
} Transcript;

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

static Bytes key_bytes(const NoiseKey *key) {
    return (Bytes){key->bytes, NOISE_KEY_SIZE};
}

static Nonce nonce_of(uint64_t number) {
    Nonce nonce = {{0}};
    for (int i = 0; i < 8; i++) nonce.bytes[4 + i] = (uint8_t)(number >> 8 * i);
    return nonce;
}

void noise_encrypt(uint8_t *out, const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes plain) {
    Nonce wide = nonce_of(nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, plain.data, plain.size, associated.data,
                                              associated.size, NULL, wide.bytes, key->bytes);
}

bool noise_decrypt(uint8_t *out, const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes sealed) {
    Nonce wide = nonce_of(nonce);
    return crypto_aead_chacha20poly1305_ietf_decrypt(out, NULL, NULL, sealed.data, sealed.size,
                                                     associated.data, associated.size, wide.bytes,
                                                     key->bytes) == 0;
}

NoiseKeyPair noise_key_pair_create(void) {
    NoiseKeyPair pair;
    crypto_box_keypair(pair.public.bytes, pair.secret.bytes);
    return pair;
}

/* HKDF with two outputs, either of which may be `chain`. */
static void derive(const NoiseKey *chain, Bytes material, NoiseKey *first, NoiseKey *second) {
    uint8_t extracted[NOISE_KEY_SIZE], block[NOISE_KEY_SIZE + 1] = {[NOISE_KEY_SIZE] = 2};
    crypto_auth_hmacsha256(extracted, material.data, material.size, chain->bytes);
    crypto_auth_hmacsha256(block, &(uint8_t){1}, 1, extracted);
    memcpy(first->bytes, block, NOISE_KEY_SIZE);
    crypto_auth_hmacsha256(second->bytes, block, sizeof block, extracted);
}

static void mix_hash(Transcript *transcript, Bytes data) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, transcript->hash.bytes, NOISE_KEY_SIZE);
    crypto_hash_sha256_update(&state, data.data, data.size);
    crypto_hash_sha256_final(&state, transcript->hash.bytes);
}

static bool mix_shared_secret(Transcript *transcript, const NoiseKeyPair *ours, const NoiseKey *theirs) {
    NoiseKey shared;
    if (crypto_scalarmult(shared.bytes, ours->secret.bytes, theirs->bytes) != 0) return false;
    derive(&transcript->chain, key_bytes(&shared), &transcript->chain, &transcript->key);
    return true;
}

static void encrypt_and_hash(Transcript *transcript, uint8_t *out, Bytes plain) {
    noise_encrypt(out, &transcript->key, 0, key_bytes(&transcript->hash), plain);
    mix_hash(transcript, (Bytes){out, plain.size + NOISE_TAG_SIZE});
}

static bool decrypt_and_hash(Transcript *transcript, uint8_t *out, Bytes sealed) {
    bool authentic = noise_decrypt(out, &transcript->key, 0, key_bytes(&transcript->hash), sealed);
    mix_hash(transcript, sealed);
    return authentic;
}

/* Up to and including the server's "e". */
static Transcript begin(Bytes prologue, const NoiseKey *client, const NoiseKey *server) {
    Transcript transcript = {0};
    memcpy(transcript.hash.bytes, NAME, NOISE_KEY_SIZE);
    transcript.chain = transcript.hash;
    mix_hash(&transcript, prologue);
    mix_hash(&transcript, key_bytes(client));
    mix_hash(&transcript, bytes_of_text("")); /* The client's payload. */
    mix_hash(&transcript, key_bytes(server));
    return transcript;
}

static void conclude(const Transcript *transcript, const NoiseKey *server, NoiseAgreement *agreement) {
    derive(&transcript->chain, bytes_of_text(""), &agreement->up, &agreement->down);
    agreement->hash = transcript->hash;
    agreement->server = *server;
}

bool noise_reply(const NoiseKeyPair *server, Bytes prologue, const NoiseKey *client,
                 uint8_t reply[static NOISE_REPLY_SIZE], NoiseAgreement *agreement) {
    NoiseKeyPair fresh = noise_key_pair_create();
    Transcript transcript = begin(prologue, client, &fresh.public);
    memcpy(reply, fresh.public.bytes, NOISE_KEY_SIZE);
    if (!mix_shared_secret(&transcript, &fresh, client)) return false;
    encrypt_and_hash(&transcript, reply + STATIC_AT, key_bytes(&server->public));
    if (!mix_shared_secret(&transcript, server, client)) return false;
    encrypt_and_hash(&transcript, reply + PAYLOAD_AT, bytes_of_text(""));
    conclude(&transcript, &server->public, agreement);
    return true;
}

bool noise_accept(const NoiseKeyPair *client, Bytes prologue, const uint8_t reply[static NOISE_REPLY_SIZE],
                  NoiseAgreement *agreement) {
    NoiseKey fresh, server;
    memcpy(fresh.bytes, reply, NOISE_KEY_SIZE);
    Transcript transcript = begin(prologue, &client->public, &fresh);
    bool authentic =
        mix_shared_secret(&transcript, client, &fresh) &&
        decrypt_and_hash(&transcript, server.bytes, (Bytes){reply + STATIC_AT, STATIC_SIZE}) &&
        mix_shared_secret(&transcript, client, &server) &&
        decrypt_and_hash(&transcript, &(uint8_t){0}, (Bytes){reply + PAYLOAD_AT, NOISE_TAG_SIZE});
    if (authentic) conclude(&transcript, &server, agreement);
    return authentic;
}
