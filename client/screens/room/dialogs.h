/* The dialogs over the lobby: inviting, removing a player, and leaving. */
#pragma once

#include "client/screens/room/state.h"

void room_dialog_show(App *app, RoomScreen *screen);
/* The name of what shows: the open dialog, or else `page`. */
Showing room_dialog_name(const RoomScreen *screen, Showing page);
