/* A room's chat, which also reaches a member who was cut off while it was said. */
#pragma once

#include "server/hub/state.h"

/* Each goes to everyone in the room. `text` is clean; `format` is translated for each of them. */
void chat_say(Hub *hub, const Player *speaker, const char *text, Phrase phrase);
void chat_announce(Hub *hub, Room *room, const char *format, ...) PRINTF_LIKE(3, 4);
/* Notes where a member stands who may be back on another link. */
void chat_note_absence(Room *room, const Player *player);
/* For one who has just entered: if it is such a member, sends what it may have missed, and recalls which of
 * its requests have been read, so that nothing is said twice. */
void chat_catch_up(Hub *hub, Room *room, Player *player);
void chat_destroy(ChatLog *log); /* Accepts NULL. */
