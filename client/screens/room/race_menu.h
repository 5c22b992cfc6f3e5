/* The menu over a race, which goes on behind it. */
#pragma once

#include "client/screens/room/state.h"

void race_menu_show(App *app, RoomScreen *screen);
