/* The vote among three levels, each with a picture. */
#pragma once

#include "client/screens/room/state.h"

/* Keeps the screen's `candidates` those of the room's ballot. */
void ballot_follow(RoomScreen *screen);
void ballot_free(RoomScreen *screen);

/* Cuts its rows off `space`. True if the player has voted. */
bool ballot_show(App *app, RoomScreen *screen, Rect *space);
void ballot_show_dialog(App *app, RoomScreen *screen);
