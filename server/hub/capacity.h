/* How much of a server there is for everyone, and for one address. */
#pragma once

#include "server/hub/state.h"

/* Those who are here, and the seats kept for those who are cut off. */
typedef struct {
    int everyone, household;
} Headcount;

/* Of all but the holder of `player`'s key. `household` counts those at its address. */
Headcount capacity_count_others(const Hub *hub, const Player *player);
/* Keeps the room open for a while, for a member at `ip` who was cut off. One address has only so many kept
 * for it: the oldest gives way. */
void capacity_keep_room(Hub *hub, Room *room, Ip ip);
/* Whether rooms without members must go at once. */
bool capacity_has_too_many_rooms(const Hub *hub);
