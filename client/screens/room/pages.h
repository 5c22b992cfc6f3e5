/* The pages between which room.c turns. None of them calls another. */
#pragma once

#include "client/screens/room/state.h"

void doorway_show(App *app, RoomScreen *screen);
void lobby_show(App *app, RoomScreen *screen);
void race_show(App *app, RoomScreen *screen);
void results_show(App *app, RoomScreen *screen);
void story_show(App *app, RoomScreen *screen);
void cup_show(App *app, RoomScreen *screen);
void tally_show(App *app, RoomScreen *screen);
