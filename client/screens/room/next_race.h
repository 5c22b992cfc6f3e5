/* The lobby's card of the next race: choices for the room's host, and facts for the rest. */
#pragma once

#include "client/screens/room/state.h"

/* Returns the height that the card needs. */
float next_race_show(App *app, RoomScreen *screen, Rect card);
