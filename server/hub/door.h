/* Letting players in: to the server, and to a room. */
#pragma once

#include "server/hub/state.h"

/* Either may dismiss the player. */
void door_hello(Hub *hub, Player *player, const Hello *hello);
void door_join(Hub *hub, Player *player, const Join *join);

/* The room that `name` means for this player, opened if need be; or NULL, and why. */
Room *door_find_room(Hub *hub, const Player *player, const char *name, Reason *reason);
