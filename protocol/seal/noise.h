/* The handshake Noise_NX_25519_ChaChaPoly_SHA256, with empty payloads:
 *
 *     client -> e
 *     server <- e, ee, s, es
 *
 * It proves the server's key to the client. The client proves its own afterwards, inside. */
#pragma once

#include "shared/base/buffer.h"

enum { NOISE_KEY_SIZE = 32, NOISE_TAG_SIZE = 16, NOISE_REPLY_SIZE = 2 * NOISE_KEY_SIZE + 2 * NOISE_TAG_SIZE };

typedef struct {
    uint8_t bytes[NOISE_KEY_SIZE];
} NoiseKey;

typedef struct {
    NoiseKey public, secret;
} NoiseKeyPair;

/* What both ends hold afterwards. */
typedef struct {
    NoiseKey up, down; /* Secret. */
    NoiseKey hash;     /* Of the whole handshake, and so different for every one. */
    NoiseKey server;   /* Its public key. */
} NoiseAgreement;

NoiseKeyPair noise_key_pair_create(void);

/* The client's first message is just the public half of a fresh pair. Both fail on a key that is no good, and
 * the client's also on a reply that was altered or made for another prologue. */
bool noise_reply(const NoiseKeyPair *server, Bytes prologue, const NoiseKey *client,
                 uint8_t reply[static NOISE_REPLY_SIZE], NoiseAgreement *agreement);
bool noise_accept(const NoiseKeyPair *client, Bytes prologue, const uint8_t reply[static NOISE_REPLY_SIZE],
                  NoiseAgreement *agreement);

/* Writes `plain.size` + NOISE_TAG_SIZE bytes. A nonce must never be used twice with a key. */
void noise_encrypt(uint8_t *out, const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes plain);
/* Writes `sealed.size` - NOISE_TAG_SIZE bytes, unless it is not authentic. */
bool noise_decrypt(uint8_t *out, const NoiseKey *key, uint64_t nonce, Bytes associated, Bytes sealed);
