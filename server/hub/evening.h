/* The requests with which an evening is run, and what a game that lacks them is told instead. */
#pragma once

#include "server/hub/state.h"

/* `request` is untrusted, and within the player's rate. Kinds of a later version are ignored. */
void evening_serve(Hub *hub, Player *player, const Request *request);

/* Completes what a host has sent. False, having told the host why, if it cannot be played. */
bool evening_check_settings(Hub *hub, const Player *host, RoomSettings *settings);
/* Call just before the room takes `settings`. */
void evening_note_settings(Hub *hub, Room *room, const RoomSettings *settings);
/* For one who has just entered. */
void evening_welcome(Hub *hub, Player *player);
