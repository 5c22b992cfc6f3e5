/* The next race: choices for the room's host, and facts for the rest. */
#pragma once

#include "client/screens/room/state.h"

/* Returns the height that its rows take. */
float room_settings_show(App *app, RoomScreen *screen, Rect space);
