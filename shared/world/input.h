/* What a player does in one tick. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ACCEL_MAX = 10 };

/* {0} is neutral. */
typedef struct {
    int8_t accel; /* -ACCEL_MAX to ACCEL_MAX, right positive; a key gives the most. */
    bool jump;    /* Run only. */
    bool retry;   /* Pressing it gives up this life. */
    bool item;    /* Party rules only: uses the item that is held. */
} Input;

/* An input in a byte: accel + 10 in the lowest five bits, then jump, retry and item. */
enum { INPUT_NEUTRAL = ACCEL_MAX, INPUT_ITEM = 1 << 7 };

static inline uint8_t input_pack(Input input) {
    int accel = input.accel < -ACCEL_MAX ? -ACCEL_MAX : input.accel > ACCEL_MAX ? ACCEL_MAX : input.accel;
    return (uint8_t)((accel + ACCEL_MAX) | input.jump << 5 | input.retry << 6 | input.item << 7);
}

static inline bool input_is_valid(uint8_t packed) {
    return (packed & 31) <= 2 * ACCEL_MAX;
}

static inline Input input_unpack(uint8_t packed) {
    return (Input){(int8_t)((packed & 31) - ACCEL_MAX), packed >> 5 & 1, packed >> 6 & 1, packed >> 7};
}
