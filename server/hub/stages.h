/* The server's hand-made levels, and the stage that a room's settings name. */
#pragma once

#include "server/hub/state.h"

/* The hand-made level of that name, or NULL. */
Stage *stages_find(const Hub *hub, const char *name);
/* The caller holds the reference. */
Stage *stages_make(Hub *hub, const RoomSettings *settings);
