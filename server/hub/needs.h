/* What a room's choices need of a client. Every member can play its room's settings, so that nobody is sent
 * what their protocol lacks; whoever cannot is told why. */
#pragma once

#include "server/hub/state.h"

/* Each is false, with the words for the player in `why`, if its game is too old. */
bool needs_allow_settings(const Hub *hub, const Room *room, const Player *player,
                          const RoomSettings *settings, Error *why);
/* It need not be able to play the running race, unless it has a seat in that. */
bool needs_allow_room(const Hub *hub, const Player *player, const Room *room, Error *why);

/* The oldest whose clients can play it. */
Protocol needs_stage_protocol(const Stage *stage);
bool needs_allow_stage(const Player *player, const Stage *stage);
/* The oldest that a member speaks. */
Protocol needs_room_protocol(const Room *room);
/* The generator for `level` in this room. */
uint32_t needs_generator(const Room *room, const LevelOrigin *level);
/* After the server's settings or levels have changed: sends away those who can no longer play. */
void needs_enforce(Hub *hub);
