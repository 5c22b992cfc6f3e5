/* Reads a fuzzer's input as a list of choices. Past the end, every choice is 0. */
#pragma once

#include "shared/base/buffer.h"

static inline Bytes script_bytes(Bytes *script, size_t size) {
    Bytes taken = {script->data, size < script->size ? size : script->size};
    *script = (Bytes){script->data + taken.size, script->size - taken.size};
    return taken;
}

static inline uint8_t script_byte(Bytes *script) {
    Bytes taken = script_bytes(script, 1);
    return taken.size > 0 ? taken.data[0] : 0;
}

/* A length, then that many bytes. */
static inline Bytes script_blob(Bytes *script) {
    return script_bytes(script, script_byte(script));
}

/* Changes up to three of its bytes, so that most of a true message stays true. */
static inline void script_tamper(Bytes *script, Buffer *buffer) {
    for (int edits = script_byte(script) % 4; edits > 0 && buffer->size > 0; edits--) {
        size_t at = script_byte(script) % buffer->size;
        buffer->data[at] ^= script_byte(script);
    }
}
