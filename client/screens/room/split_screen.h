/* A race for several at one screen: a pane each, with their own camera, hints and rumble. */
#pragma once

#include "client/screens/room/state.h"

/* False if the first player's view should have the whole screen. */
bool split_screen_is_on(const App *app);
/* False, with nothing drawn, unless it is. */
bool split_screen_show(App *app, RoomScreen *screen);
/* Frees every player's display. */
void race_displays_free(RoomScreen *screen);
