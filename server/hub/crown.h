/* Who hosts a room. The crown belongs to a key, so its owner gets it back after a dropout or a restart;
 * meanwhile the person who has been here longest stands in. */
#pragma once

#include "server/hub/state.h"

/* The owner if here, else the stand-in, or NULL if there are only bots. */
Player *room_host(const Room *room);
/* Tells any other player that only the host may do that. */
bool crown_check_host(Hub *hub, const Player *player);

/* Call when the members have changed, and at each update: a crown that nobody comes back for passes on. */
void crown_update(const Hub *hub, Room *room);
/* `key` is untrusted. */
void crown_hand_over(Hub *hub, const Player *host, const PlayerKey *key);
