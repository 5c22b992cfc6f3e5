/* A bit stream that one function both reads and writes:
 *
 *     message->tick = wire_bits(wire, "tick", message->tick, 24);
 *
 * Bits fill each byte from its lowest, and values go lowest bit first. The first failure sticks and names its
 * field; after it every read gives 0. Read into a zeroed message, and discard it on failure. A writer
 * fails on whatever a reader would refuse, and what it wrote must then be discarded too. */
#pragma once

#include "shared/base/buffer.h"

typedef struct {
    Buffer *out; /* NULL when reading. */
    Bytes in;
    size_t at;        /* In bits. */
    unsigned version; /* Of the protocol that is spoken, for fields that depend on it. Records inherit it. */
    const char *field, *cause;
} Wire;

static inline Wire wire_reader(Bytes bytes) {
    return (Wire){.in = bytes};
}

/* Appends to `out`. */
static inline Wire wire_writer(Buffer *out) {
    return (Wire){.out = out, .at = out->size * 8};
}

static inline bool wire_reading(const Wire *wire) {
    return !wire->out;
}

static inline bool wire_ok(const Wire *wire) {
    return !wire->cause;
}

/* Fails the stream unless `holds`. Returns whether the stream is still good. */
bool wire_check(Wire *wire, const char *field, bool holds);
/* Whether a whole byte is left to read; always true when writing. Guards fields added by later versions. */
bool wire_has_more(const Wire *wire);
void wire_align(Wire *wire);
/* Whether trailing fields follow that came with `version`; they start on a byte. A writer leaves them out
 * unless they are `wanted`. */
bool wire_extends(Wire *wire, unsigned version, bool wanted);

/* `width` is 0 to 32, and fixed for ever; `max` may grow. */
uint32_t wire_bits(Wire *wire, const char *field, uint32_t value, unsigned width);
uint32_t wire_up_to(Wire *wire, const char *field, uint32_t value, unsigned width, uint32_t max);
bool wire_flag(Wire *wire, const char *field, bool value);
/* 32 bits, two's complement. */
int32_t wire_int(Wire *wire, const char *field, int32_t value, int32_t min, int32_t max);
uint64_t wire_u64(Wire *wire, const char *field, uint64_t value);
/* Groups of 7 bits, each followed by a bit that says whether another comes. */
uint32_t wire_varint(Wire *wire, const char *field, uint32_t value, uint32_t max);
/* The length of a list, as a varint. Returns how many entries to go through: none after a failure. */
int wire_count(Wire *wire, const char *field, int *count, int max);

/* The rest start on a byte boundary. */
void wire_array(Wire *wire, const char *field, uint8_t *bytes, size_t size);
/* A varint length, then the bytes. What is read points into the input. */
Bytes wire_blob(Wire *wire, const char *field, Bytes bytes, uint32_t max_size);
/* A blob, in an array of `size` with its NUL. What is read is printable UTF-8. */
void wire_text(Wire *wire, const char *field, char *text, size_t size);
#define WIRE_TEXT(wire, field, array) wire_text((wire), (field), (array), sizeof(array))

/* A blob that holds fields of its own, so that a list's entries can gain trailing fields too. */
typedef void WireFields(Wire *wire, void *record);
void wire_record(Wire *wire, const char *field, WireFields *fields, void *record);
