/* Rate limits: so many at once, then one in each interval. */
#pragma once

#include "protocol/endpoint.h"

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

static inline Allowance *allowance_of_address(AddressAllowances *table, Ip ip) {
    Ip household = ip_household(ip);
    uint32_t hash = 0;
    for (unsigned i = 0; i < sizeof household.bytes; i++) hash = (hash + household.bytes[i]) * 0x9E3779B1U;
    return &table->buckets[hash >> (32 - ADDRESS_BUCKET_BITS)];
}
