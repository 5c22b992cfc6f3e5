/* The large button that readies the players up. */
#pragma once

#include "client/screens/room/state.h"

/* It reads `label` until they are. */
void ready_button_show(App *app, RoomScreen *screen, Rect box, const char *label);
