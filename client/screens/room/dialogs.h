/* The dialogs over the lobby: inviting, removing a player, and leaving. */
#pragma once

#include "client/screens/room/state.h"

void room_dialog_show(App *app, RoomScreen *screen);
