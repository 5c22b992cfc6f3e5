/* The dialog that shows friends the way in: a link, and for a browser's link its QR code. */
#pragma once

#include "client/screens/room/state.h"

void invite_show(App *app, RoomScreen *screen);
