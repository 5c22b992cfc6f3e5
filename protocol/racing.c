#include "protocol/racing.h"

#include "protocol/message.h"
#include "shared/world/tape.h"

enum { SPAN_BYTES_MAX = 520 }; /* With its message's other fields, 548 at most. */

void input_span_fill(InputSpan *span, const Buffer *tape, uint32_t first_tick, uint32_t last_tick) {
    uint32_t wanted = last_tick >= first_tick ? min_u32(last_tick - first_tick + 1, INPUT_BATCH_MAX) : 0;
    uint32_t size = 0, run = 0;
    span->first_tick = first_tick;
    for (span->count = 0; span->count < wanted && size < SPAN_BYTES_MAX; span->count++) {
        uint8_t input = span->packed[span->count] = tape->data[first_tick - 1 + span->count];
        run = span->count > 0 && input == span->packed[span->count - 1] ? run + 1 : 1;
        size += run <= 2 || run == 128; /* The input's byte, then each byte of the run's length. */
        size += run == 1 && input & INPUT_ITEM;
    }
}

void input_span_apply(const InputSpan *span, Buffer *tape, uint32_t last_tick) {
    uint32_t next = (uint32_t)tape->size + 1, end = min_u32(span->first_tick + span->count, last_tick + 1);
    if (span->first_tick <= next && next < end)
        buffer_append(tape, span->packed + (next - span->first_tick), end - next);
}

static void input_span_serialize(Wire *wire, InputSpan *span) {
    span->first_tick = message_small_bits(wire, "first tick", span->first_tick, 14, TICK_BITS);
    span->count = wire->version < PROTOCOL_2 ? wire_varint(wire, "count", span->count, INPUT_BATCH_MAX)
                                             : message_small_bits(wire, "count", span->count, 4, 12);
    if (wire_check(wire, "first tick", span->first_tick > 0) &&
        wire_check(wire, "count", span->count <= INPUT_BATCH_MAX))
        inputs_serialize(wire, span->packed, span->count);
}

void input_batch_serialize(Wire *wire, void *record) {
    InputBatch *batch = record;
    batch->race_number = (uint16_t)wire_bits(wire, "race number", batch->race_number, 16);
    batch->epoch = (uint8_t)message_small_bits(wire, "epoch", batch->epoch, 0, 8);
    batch->hash = (uint16_t)wire_bits(wire, "hash", batch->hash, 12);
    input_span_serialize(wire, &batch->inputs);
}

void correction_serialize(Wire *wire, void *record) {
    Correction *correction = record;
    correction->race_number = (uint16_t)wire_bits(wire, "race number", correction->race_number, 16);
    correction->epoch = wire_varint(wire, "epoch", correction->epoch, UINT32_MAX);
    correction->corrections = wire_varint(wire, "corrections", correction->corrections, UINT32_MAX);
    correction->world = wire_blob(wire, "world", correction->world, sizeof(World));
}

void feed_serialize(Wire *wire, void *record) {
    Feed *feed = record;
    feed->race_number = (uint16_t)wire_bits(wire, "race number", feed->race_number, 16);
    feed->seat = (uint8_t)wire_up_to(wire, "seat", feed->seat, 8, RACERS_MAX - 1);
    input_span_serialize(wire, &feed->inputs);
}

void pulse_serialize(Wire *wire, void *record) {
    Pulse *pulse = record;
    pulse->stamp = (uint16_t)wire_bits(wire, "stamp", pulse->stamp, 16);
    pulse->race_number = (uint16_t)wire_bits(wire, "race number", pulse->race_number, 16);
    pulse->holds_level = wire_flag(wire, "holds level", pulse->holds_level);
    pulse->ready = wire_flag(wire, "ready", pulse->ready);
    if (wire_flag(wire, "watching", pulse->watched_seat != NO_SEAT)) {
        pulse->watched_seat =
            (uint8_t)wire_up_to(wire, "watched seat", pulse->watched_seat, 8, RACERS_MAX - 1);
        pulse->watched_ticks = wire_bits(wire, "watched ticks", pulse->watched_ticks, TICK_BITS);
    } else {
        pulse->watched_seat = NO_SEAT;
    }
    if (wire_extends(wire, PROTOCOL_2, pulse->pages))
        pulse->pages = wire_varint(wire, "pages", pulse->pages, TIME_LIMIT_MAX);
}

void echo_serialize(Wire *wire, void *record) {
    Echo *echo = record;
    echo->stamp = (uint16_t)wire_bits(wire, "stamp", echo->stamp, 16);
    echo->held_ms = (uint8_t)wire_bits(wire, "held", echo->held_ms, 8);
    echo->last_request = wire_varint(wire, "last request", echo->last_request, UINT32_MAX);
}
