/* The levels that a room can choose from, and which it races next. */
#pragma once

#include "server/hub/state.h"

/* The hand-made level of that name, or NULL. With a `room`, its uploads count too. */
Stage *stages_find(const Hub *hub, const Room *room, const char *name);
/* The caller holds the reference. */
Stage *stages_make(Hub *hub, const Room *room, const RoomSettings *settings);

/* Each posts the catalog: to one member, or, made anew, to a room or to everyone. */
void stages_post_catalog(const Hub *hub, Player *player);
void stages_publish_room(const Hub *hub, Room *room);
void stages_publish(Hub *hub);
/* Answers a REQUEST_LEVEL. */
void stages_post_level(const Hub *hub, Player *player, const char *name);
