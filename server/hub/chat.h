/* A room's chat, which also reaches a member who was cut off while it was said. */
#pragma once

#include "server/hub/state.h"

/* To everyone in the room. `name` is empty for a notice; both are clean. */
void chat_say(Hub *hub, Room *room, const char *name, const char *text);
/* Notes where a member stands who may be back on another link. */
void chat_note_absence(Room *room, const Player *player);
/* For one who has just entered: if it is such a member, sends what it may have missed, and recalls which of
 * its requests have been read, so that nothing is said twice. */
void chat_catch_up(Hub *hub, Room *room, Player *player);
