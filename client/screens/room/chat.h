/* The room's talk, and the field in which to add to it. */
#pragma once

#include "client/screens/room/state.h"

/* The latest lines, upward from the foot of `space`. */
void chat_draw(App *app, const Session *session, Rect space, bool over_scenery);
/* True when the player presses Enter in it, whether or not there was anything to send. */
bool chat_field_show(App *app, RoomScreen *screen, Rect box);
