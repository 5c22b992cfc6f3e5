/* How many links a listener holds. Both are above the hub's limits on players, so that there is room for
 * rejoins, and the hub can refuse first, with a reason. */
#pragma once

#include "server/listen/ticker.h"

enum { SPARE_LINKS = 95 }; /* Beyond `max-players`. */

/* 0 for any number. */
static inline int links_per_address(const Ticker *ticker) {
    const Hub *hub = ticker_hub(ticker);
    int players = hub ? hub_address_limit(hub) : 0;
    return players ? 2 * players + 16 : 0;
}
