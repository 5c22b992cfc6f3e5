#include "shared/world/tape.h"

#include <inttypes.h>
#include <string.h>

#include "shared/base/lines.h"
#include "shared/base/text.h"

/* On the wire an input has seven bits. One that uses an item comes after this, which is no input. */
enum { INPUT_BITS = 7, ITEM_MARK = 31 };

void tape_append(Tape *tape, Input input, uint32_t ticks) {
    memset(buffer_extend(&tape->packed, ticks), input_pack(input), ticks);
}

void tape_truncate(Tape *tape, uint32_t ticks) {
    buffer_truncate(&tape->packed, ticks);
}

void tape_drop_items(Tape *tape, uint32_t ticks) {
    for (size_t i = ticks; i < tape->packed.size; i++) tape->packed.data[i] &= (uint8_t)~INPUT_ITEM;
}

Tape tape_copy(const Tape *tape) {
    Tape copy = {0};
    buffer_append(&copy.packed, tape->packed.data, tape->packed.size);
    return copy;
}

void tape_free(Tape *tape) {
    buffer_free(&tape->packed);
}

static bool parse_line(Tape *tape, const Lines *lines, Error *error) {
    static const struct {
        const char *name;
        int low, high;
    } fields[] = {{"TICKS", 0, TAPE_TICKS_MAX},
                  {"ACCEL", -ACCEL_MAX, ACCEL_MAX},
                  {"JUMP", 0, 1},
                  {"RETRY", 0, 1},
                  {"ITEM", 0, 1}};
    int64_t values[5] = {0};
    if (lines->word_count < 3 || lines->word_count > 5)
        return fail(error, "expected 'TICKS ACCEL JUMP' and perhaps RETRY and ITEM, such as '30 -10 0'");
    for (int i = 0; i < lines->word_count; i++)
        if (!text_to_int(lines->words[i], fields[i].low, fields[i].high, &values[i]))
            return fail(error, "%s is '%.40s', but must be a whole number within the limits of %d to %d",
                        fields[i].name, lines->words[i], fields[i].low, fields[i].high);
    if (tape_ticks(tape) + values[0] > TAPE_TICKS_MAX)
        return fail(error, "the inputs go on past the limit of %d ticks", TAPE_TICKS_MAX);
    tape_append(tape, (Input){(int8_t)values[1], values[2], values[3], values[4]}, (uint32_t)values[0]);
    return true;
}

bool tape_parse(Tape *tape, Bytes text, const char *path, Error *error) {
    Lines lines;
    bool ok = lines_open(&lines, text, path, error);
    while (ok && lines_next(&lines)) {
        ok = parse_line(tape, &lines, error);
        if (!ok) lines_locate(&lines, error);
    }
    lines_close(&lines);
    return ok;
}

static uint32_t run_length(const uint8_t packed[], uint32_t at, uint32_t count) {
    uint32_t end = at + 1;
    while (end < count && packed[end] == packed[at]) end++;
    return end - at;
}

void tape_write(const Tape *tape, Buffer *out) {
    for (uint32_t at = 0, length; at < tape_ticks(tape); at += length) {
        Input input = input_unpack(tape->packed.data[at]);
        length = run_length(tape->packed.data, at, tape_ticks(tape));
        buffer_printf(out, "%" PRIu32 " %d %d%s\n", length, input.accel, input.jump,
                      input.item    ? (input.retry ? " 1 1" : " 0 1")
                      : input.retry ? " 1"
                                    : "");
    }
}

static uint8_t input_serialize(Wire *wire, uint8_t packed) {
    uint32_t first = wire_bits(wire, "input", packed & INPUT_ITEM ? ITEM_MARK : packed, INPUT_BITS);
    if (first != ITEM_MARK) return (uint8_t)first;
    return (uint8_t)(wire_bits(wire, "input", packed & ~(unsigned)INPUT_ITEM, INPUT_BITS) | INPUT_ITEM);
}

void inputs_serialize(Wire *wire, uint8_t packed[], uint32_t count) {
    bool reading = wire_reading(wire);
    for (uint32_t at = 0, length; at < count; at += length) {
        uint8_t input = input_serialize(wire, reading ? 0 : packed[at]);
        length = reading ? 1 : run_length(packed, at, count);
        if (wire_flag(wire, "repeats", length > 1)) length = wire_varint(wire, "run", length, count - at);
        if (!wire_check(wire, "input", input_is_valid(input) && length > 0)) return;
        if (reading) memset(packed + at, input, length);
    }
}

void tape_serialize(Wire *wire, Tape *tape, uint32_t max_ticks) {
    uint32_t ticks = wire_varint(wire, "ticks", tape_ticks(tape), max_ticks);
    if (wire_reading(wire)) tape_append(tape, (Input){0}, ticks);
    inputs_serialize(wire, tape->packed.data, ticks);
}
