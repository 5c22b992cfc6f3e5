/* A race for several at one screen: a pane each, with their own camera, hints and rumble. */
#pragma once

#include "client/screens/room/state.h"

/* False, with nothing drawn, if the first player's view should have the whole screen. */
bool split_screen_show(App *app, RoomScreen *screen);
/* Frees every player's display. */
void race_displays_free(RoomScreen *screen);
