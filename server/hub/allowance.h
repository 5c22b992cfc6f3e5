/* Rate limits: so many at once, then one in each interval. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t burst, interval_ms;
} Rate;

/* Starts as {0}, which is unspent. */
typedef struct {
    uint64_t restored_at_ms;
} Allowance;

static inline bool allowance_is_spent(const Allowance *allowance, Rate rate, uint64_t now_ms) {
    return allowance->restored_at_ms > now_ms + (uint64_t)(rate.burst - 1) * rate.interval_ms;
}

/* False, and nothing taken, if it is spent. */
static inline bool allowance_take(Allowance *allowance, Rate rate, uint64_t now_ms) {
    if (allowance_is_spent(allowance, rate, now_ms)) return false;
    if (allowance->restored_at_ms < now_ms) allowance->restored_at_ms = now_ms;
    allowance->restored_at_ms += rate.interval_ms;
    return true;
}

enum { ADDRESS_BUCKET_BITS = 10 };

/* A fixed table, so that a flood of addresses costs no memory. A few addresses share each entry. */
typedef struct {
    Allowance buckets[1 << ADDRESS_BUCKET_BITS];
} AddressAllowances;

static inline Allowance *allowance_of_address(AddressAllowances *table, uint32_t ip) {
    return &table->buckets[ip * 0x9E3779B1U >> (32 - ADDRESS_BUCKET_BITS)];
}
