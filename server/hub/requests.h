/* What a joined player asks for: chat, rooms, settings and records. */
#pragma once

#include "server/hub/state.h"

/* `request` is untrusted. It waits if the tick has no time for it. */
void request_handle(Hub *hub, Player *player, const Request *request);
/* Those that wait, one for each player in turn, for as long as the tick has time. */
void requests_serve_waiting(Hub *hub);
/* For a player who may. It is told if they cannot be had. */
void requests_change_settings(Hub *hub, Player *player, RoomSettings settings);
