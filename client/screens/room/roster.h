/* Who is in the room, sixteen at a time, and what the player can do about each. */
#pragma once

#include "client/screens/room/state.h"

/* What its card takes on a handheld. */
float roster_height(const App *app, const RoomScreen *screen);
void roster_show(App *app, RoomScreen *screen, Rect card);
/* For the screen's `chosen` member. */
void roster_show_dialog(App *app, RoomScreen *screen);
