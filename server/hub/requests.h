/* What a joined player asks for: chat, rooms, settings and records. */
#pragma once

#include "server/hub/state.h"

/* `request` is untrusted. */
void request_handle(Hub *hub, Player *player, const Request *request);
