#include "shared/base/wire.h"

#include <string.h>

#include "shared/base/text.h"

static uint32_t wire_fail(Wire *wire, const char *field, const char *cause) {
    if (wire_ok(wire)) {
        wire->field = field;
        wire->cause = cause;
    }
    return 0;
}

bool wire_check(Wire *wire, const char *field, bool holds) {
    if (!holds) wire_fail(wire, field, "out of range");
    return wire_ok(wire);
}

bool wire_has_more(const Wire *wire) {
    return !wire_reading(wire) || (wire->at + 7) / 8 < wire->in.size;
}

void wire_align(Wire *wire) {
    wire->at = (wire->at + 7) / 8 * 8;
}

bool wire_extends(Wire *wire, unsigned version, bool wanted) {
    wire_align(wire);
    return wire->version >= version && (wire_reading(wire) ? wire_has_more(wire) : wanted);
}

uint32_t wire_bits(Wire *wire, const char *field, uint32_t value, unsigned width) {
    if (!wire_ok(wire)) return wire_reading(wire) ? 0 : value;
    uint64_t mask = ((uint64_t)1 << width) - 1, bits = 0;
    size_t first = wire->at / 8, end = (wire->at + width + 7) / 8, shift = wire->at % 8;
    if (wire_reading(wire)) {
        if (end > wire->in.size) return wire_fail(wire, field, "truncated");
        for (size_t i = end; i > first; i--) bits = bits << 8 | wire->in.data[i - 1];
        value = (uint32_t)(bits >> shift & mask);
    } else {
        if (!wire_check(wire, field, value <= mask)) return value;
        size_t added = end - wire->out->size;
        memset(buffer_extend(wire->out, added), 0, added);
        bits = (uint64_t)value << shift;
        for (size_t i = first; i < end; i++, bits >>= 8) wire->out->data[i] |= (uint8_t)bits;
    }
    wire->at += width;
    return value;
}

uint32_t wire_up_to(Wire *wire, const char *field, uint32_t value, unsigned width, uint32_t max) {
    value = wire_bits(wire, field, value, width);
    return wire_check(wire, field, value <= max) || !wire_reading(wire) ? value : 0;
}

bool wire_flag(Wire *wire, const char *field, bool value) {
    return wire_bits(wire, field, value, 1);
}

int32_t wire_int(Wire *wire, const char *field, int32_t value, int32_t min, int32_t max) {
    value = (int32_t)wire_bits(wire, field, (uint32_t)value, 32);
    return wire_check(wire, field, value >= min && value <= max) || !wire_reading(wire) ? value : 0;
}

uint64_t wire_u64(Wire *wire, const char *field, uint64_t value) {
    uint64_t low = wire_bits(wire, field, (uint32_t)value, 32);
    return low | (uint64_t)wire_bits(wire, field, (uint32_t)(value >> 32), 32) << 32;
}

uint32_t wire_varint(Wire *wire, const char *field, uint32_t value, uint32_t max) {
    uint64_t sum = 0, left = wire_reading(wire) ? 0 : value;
    uint32_t group = 0x80;
    for (unsigned shift = 0; shift < 35 && group & 0x80; shift += 7, left >>= 7) {
        group = wire_bits(wire, field, (left & 0x7F) | (left > 0x7F ? 0x80 : 0), 8);
        sum |= (uint64_t)(group & 0x7F) << shift;
    }
    return wire_check(wire, field, sum <= max && !(group & 0x80)) || !wire_reading(wire) ? (uint32_t)sum : 0;
}

int wire_count(Wire *wire, const char *field, int *count, int max) {
    *count = (int)wire_varint(wire, field, (uint32_t)*count, (uint32_t)max);
    return wire_ok(wire) ? *count : 0;
}

static Bytes wire_raw(Wire *wire, const char *field, Bytes bytes) {
    wire_align(wire);
    if (wire_reading(wire) && bytes.size > wire->in.size - wire->at / 8) wire_fail(wire, field, "truncated");
    if (!wire_ok(wire) || bytes.size == 0) return (Bytes){0};
    if (wire_reading(wire))
        bytes.data = wire->in.data + wire->at / 8;
    else
        buffer_append(wire->out, bytes.data, bytes.size);
    wire->at += bytes.size * 8;
    return bytes;
}

void wire_array(Wire *wire, const char *field, uint8_t *bytes, size_t size) {
    Bytes raw = wire_raw(wire, field, (Bytes){bytes, size});
    if (wire_reading(wire) && raw.data) memcpy(bytes, raw.data, raw.size);
}

Bytes wire_blob(Wire *wire, const char *field, Bytes bytes, uint32_t max_size) {
    wire_align(wire);
    wire_check(wire, field, wire_reading(wire) || bytes.size <= max_size);
    bytes.size = wire_varint(wire, field, (uint32_t)bytes.size, max_size);
    return wire_raw(wire, field, bytes);
}

void wire_text(Wire *wire, const char *field, char *text, size_t size) {
    Bytes own = {(const uint8_t *)text, 0};
    while (!wire_reading(wire) && own.size < size && text[own.size]) own.size++;
    Bytes raw = wire_blob(wire, field, own, (uint32_t)size - 1);
    if (!wire_reading(wire)) return;
    if (raw.data) memcpy(text, raw.data, raw.size);
    text[raw.size] = '\0';
    text_make_printable(text);
}

void wire_record(Wire *wire, const char *field, WireFields *fields, void *record) {
    Buffer encoded = {0};
    Wire inner = wire_reading(wire) ? wire_reader(wire_blob(wire, field, (Bytes){0}, FILE_SIZE_MAX))
                                    : wire_writer(&encoded);
    inner.version = wire->version;
    fields(&inner, record);
    if (!wire_reading(wire)) wire_blob(wire, field, buffer_bytes(&encoded), FILE_SIZE_MAX);
    if (!wire_ok(&inner)) wire_fail(wire, inner.field, inner.cause);
    buffer_free(&encoded);
}
