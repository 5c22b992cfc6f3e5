/* Keys instead of accounts, and passwords that never cross the wire. */
#pragma once

#include "protocol/joining.h"

enum { IDENTITY_SEED_SIZE = 32 };

/* Secret. */
typedef struct {
    PlayerKey key;
    uint8_t secret[64];
} Identity;

Identity identity_create(void);
Identity identity_from_seed(const uint8_t seed[static IDENTITY_SEED_SIZE]);
/* The text of a key file. */
void identity_write(const Identity *identity, Buffer *out);
bool identity_parse(Identity *identity, Bytes text, const char *path, Error *error);

/* A nonce for a link in the clear says that its server could have encrypted. A client that offered to does
 * not sign it, so nobody between the two can strip the offer, or pass its join on to that server. */
void challenge_draw_clear_nonce(Challenge *challenge);
bool challenge_is_downgraded(const Challenge *challenge);

/* Fills in the key, the signature and the proof. `password` may be empty. */
void join_sign(Join *join, const Identity *identity, const Challenge *challenge, const char *password);
bool join_is_signed(const Join *join, const Challenge *challenge);
bool join_knows_password(const Join *join, const Challenge *challenge, const char *password);
