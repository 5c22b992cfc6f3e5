/* Which level a room races next. */
#pragma once

#include "server/hub/state.h"

/* The hand-made level of that name, or NULL. */
Stage *stages_find(const Hub *hub, const char *name);
/* For race number `cup_race` of a cup, from 0. The caller holds the reference. */
Stage *stages_make(Hub *hub, const RoomSettings *settings, int cup_race);
