/* A player's inputs, tick by tick: with the level, all there is to know about their race. */
#pragma once

#include "shared/base/wire.h"
#include "shared/world/input.h"

enum { TAPE_TICKS_MAX = 1 << 22 }; /* Over 19 hours. */

/* Starts as {0}. */
typedef struct {
    Buffer packed; /* One input_pack() byte for each tick. */
} Tape;

static inline uint32_t tape_ticks(const Tape *tape) {
    return (uint32_t)tape->packed.size;
}

/* The first tick is 1. Past the end, inputs are neutral. */
static inline Input tape_at(const Tape *tape, uint32_t tick) {
    return input_unpack(tick >= 1 && tick <= tape->packed.size ? tape->packed.data[tick - 1] : INPUT_NEUTRAL);
}

void tape_append(Tape *tape, Input input, uint32_t ticks);
void tape_truncate(Tape *tape, uint32_t ticks);
/* Takes the item button out of every input after the first `ticks`. What protocol 1 and replay format 1 hold
 * has none. */
void tape_drop_items(Tape *tape, uint32_t ticks);
Tape tape_copy(const Tape *tape);
void tape_free(Tape *tape);

/* Lines of "TICKS ACCEL JUMP [RETRY [ITEM]]", appended to `tape`. `path` only names the text in errors. */
bool tape_parse(Tape *tape, Bytes text, const char *path, Error *error);
void tape_write(const Tape *tape, Buffer *out);

/* A count, then runs of equal inputs. Reading appends to an empty tape, which the caller frees either way. */
void tape_serialize(Wire *wire, Tape *tape, uint32_t max_ticks);
/* `count` packed inputs as runs: the input, a bit for whether it repeats, and if so the run's length. */
void inputs_serialize(Wire *wire, uint8_t packed[], uint32_t count);
