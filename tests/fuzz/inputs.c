/* Inputs, as text and on the wire. */
#include "shared/world/tape.h"
#include "tests/fuzz/fuzz.h"

/* Longer tapes are read, but checking them would slow the search. */
enum { CHECKED_TICKS_MAX = 5000 };

static void require_round_trips(Tape *tape) {
    Buffer text = {0}, bytes = {0};
    Tape from_text = {0}, from_bytes = {0};
    Error error;
    tape_truncate(tape, CHECKED_TICKS_MAX);
    tape_write(tape, &text);
    REQUIRE(tape_parse(&from_text, buffer_bytes(&text), "written", &error));
    Wire writer = wire_writer(&bytes);
    tape_serialize(&writer, &from_text, TAPE_TICKS_MAX);
    Wire reader = wire_reader(buffer_bytes(&bytes));
    tape_serialize(&reader, &from_bytes, TAPE_TICKS_MAX);
    REQUIRE(wire_ok(&reader) && bytes_equal(buffer_bytes(&tape->packed), buffer_bytes(&from_bytes.packed)));
    tape_free(&from_text);
    tape_free(&from_bytes);
    buffer_free(&text);
    buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tape tape = {0};
    Error error;
    if (tape_parse(&tape, (Bytes){data, size}, "inputs", &error))
        require_round_trips(&tape);
    else
        require_clear_error(&error, "inputs:");
    tape_free(&tape);

    Wire wire = wire_reader((Bytes){data, size});
    tape_serialize(&wire, &tape, TAPE_TICKS_MAX);
    if (wire_ok(&wire)) require_round_trips(&tape);
    tape_free(&tape);
    return 0;
}
