/* Rations the key agreements that strangers can make the tick compute. */
#include "server/hub/state.h"

/* One takes about 0.2 ms. */
static const Rate ALL_RATE = {.burst = 10, .interval_ms = 2};
static const Rate ADDRESS_RATE = {.burst = 64, .interval_ms = 50};

bool hub_allows_handshake(void *context, Ip peer) {
    Hub *hub = context;
    Allowance *of_address = allowance_of_address(&hub->address_handshakes, peer);
    return !allowance_is_spent(&hub->handshakes, ALL_RATE, hub->now.ms) &&
           (!hub->settings.max_per_address || allowance_take(of_address, ADDRESS_RATE, hub->now.ms)) &&
           allowance_take(&hub->handshakes, ALL_RATE, hub->now.ms);
}
