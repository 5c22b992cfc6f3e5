#include "protocol/seal/envelope.h"

/* The header, high byte first: a mark, whether it is reliable, and the lowest bits of its number. */
enum { MARK = 0x8000, RELIABLE = 0x4000, NUMBER_SPAN = 0x4000 };

bool envelope_is(Bytes packet) {
    return packet.size >= ENVELOPE_OVERHEAD && packet.data[0] & MARK >> 8;
}

static uint64_t nonce_of(uint64_t number, bool reliable) {
    return 2 * number + reliable;
}

void envelope_seal(EnvelopeStream *stream, Bytes message, bool reliable, Buffer *out) {
    uint64_t number = stream->next[reliable]++;
    unsigned header = MARK | (reliable ? RELIABLE : 0) | number % NUMBER_SPAN;
    buffer_truncate(out, 0);
    uint8_t *packet = buffer_extend(out, message.size + ENVELOPE_OVERHEAD);
    packet[0] = (uint8_t)(header >> 8);
    packet[1] = (uint8_t)header;
    noise_encrypt(packet + ENVELOPE_HEADER_SIZE, &stream->key, nonce_of(number, reliable), (Bytes){0},
                  message);
}

/* Of all numbers with the header's lowest bits, the nearest to `expected`. */
static uint64_t widen(unsigned header, uint64_t expected) {
    uint64_t lowest = expected > NUMBER_SPAN / 2 ? expected - NUMBER_SPAN / 2 : 0;
    return lowest + (header - lowest) % NUMBER_SPAN;
}

static bool is_fresh(const EnvelopeStream *stream, uint64_t number, bool reliable) {
    if (number >= stream->next[reliable]) return true;
    return !reliable && stream->next[0] - number <= REPLAY_WINDOW &&
           !(stream->seen[number % REPLAY_WINDOW / 8] >> number % 8 & 1);
}

static void note_unreliable(EnvelopeStream *stream, uint64_t number) {
    for (; stream->next[0] <= number; stream->next[0]++)
        stream->seen[stream->next[0] % REPLAY_WINDOW / 8] &= (uint8_t) ~(1 << stream->next[0] % 8);
    stream->seen[number % REPLAY_WINDOW / 8] |= (uint8_t)(1 << number % 8);
}

Opening envelope_open(EnvelopeStream *stream, Bytes packet, Buffer *out) {
    if (!envelope_is(packet)) return ENVELOPE_REJECTED;
    unsigned header = (unsigned)packet.data[0] << 8 | packet.data[1];
    bool reliable = header & RELIABLE;
    uint64_t number = widen(header, stream->next[reliable]);
    Bytes sealed = {packet.data + ENVELOPE_HEADER_SIZE, packet.size - ENVELOPE_HEADER_SIZE};
    buffer_truncate(out, 0);
    if (!is_fresh(stream, number, reliable) ||
        !noise_decrypt(buffer_extend(out, packet.size - ENVELOPE_OVERHEAD), &stream->key,
                       nonce_of(number, reliable), (Bytes){0}, sealed))
        return ENVELOPE_REJECTED;
    if (reliable) return number == stream->next[1]++ ? ENVELOPE_OPENED : ENVELOPE_AFTER_GAP;
    note_unreliable(stream, number);
    return ENVELOPE_OPENED;
}
