/* Seals messages that may be lost, repeated or reordered. Each is numbered, and opens only once.
 *
 * Reliable messages are numbered apart from the rest, since one may be resent long after. */
#pragma once

#include "protocol/seal/noise.h"

enum {
    ENVELOPE_HEADER_SIZE = 2,
    ENVELOPE_OVERHEAD = ENVELOPE_HEADER_SIZE + NOISE_TAG_SIZE,
    REPLAY_WINDOW = 256
};

/* One direction, at one end. Starts as {key}. */
typedef struct {
    NoiseKey key;
    uint64_t next[2];                /* The number after the highest so far: unreliable, then reliable. */
    uint8_t seen[REPLAY_WINDOW / 8]; /* A ring of the latest unreliable numbers that were opened. */
} EnvelopeStream;

typedef enum {
    ENVELOPE_OPENED,
    ENVELOPE_REJECTED, /* Altered, repeated or too old. */
    ENVELOPE_AFTER_GAP /* Authentic, but a reliable message before it never opened. */
} Opening;

/* No plain message looks like one. */
bool envelope_is(Bytes packet);
/* Both replace the contents of `out`. */
void envelope_seal(EnvelopeStream *stream, Bytes message, bool reliable, Buffer *out);
Opening envelope_open(EnvelopeStream *stream, Bytes packet, Buffer *out);
