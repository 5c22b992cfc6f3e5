/* One connection: what is sent to it, and how it ends. */
#pragma once

#include "server/hub/state.h"

/* The one with that id, or the joined one with that key; NULL if there is none. */
Player *player_with_id(const Hub *hub, uint64_t id);
Player *player_with_key(const Hub *hub, const PlayerKey *key);

/* English, if the server has no catalogue for `code`. */
void player_set_language(Player *player, const char *code);

/* Unreliably. */
void player_send(Hub *hub, const Player *player, MessageKind kind, void *message);
/* Both reliably. A notice's format is translated for the player. */
void player_tell(Hub *hub, const Player *player, ChatLine *line);
void player_notify(Hub *hub, const Player *player, const char *format, ...) PRINTF_LIKE(3, 4);
/* Posts the document, and releases the caller's reference to it. */
void player_post(Player *player, DocumentKind kind, Document *document);
/* Sends the echo, correction, feed, mail and chunks that are due. */
void player_flush(Hub *hub, Player *player);

/* Frees a player whose link is gone. Unless it left or was thrown out, it keeps its seat. */
void player_forget(Hub *hub, Player *player, Reason reason);
/* Tells it why, closes its link and forgets it. `text` may be NULL. */
void player_dismiss(Hub *hub, Player *player, Reason reason, const char *text);
