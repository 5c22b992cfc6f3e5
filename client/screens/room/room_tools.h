/* What a player can ask of the next race, from the lobby and the results alike. */
#pragma once

#include "client/screens/room/state.h"
#include "client/ui/toolbar.h"

/* A page's own tools follow these. */
enum { TOOL_VOTE, TOOL_AGAIN, TOOL_START, TOOL_HOLD, ROOM_TOOL_COUNT };

/* Those that the player has now. */
Toolbar room_tools(const RoomScreen *screen);
/* Shows `bar`, and acts on these tools and their keys. Returns the one that was pressed, or NO_TOOL. */
int room_tools_show(App *app, RoomScreen *screen, Rect box, const Toolbar *bar);
/* Adds the back button and the hints for a page of a room. True if the player asks to go back. */
bool room_page_end(App *app, RoomScreen *screen, const char *ready, const char *back);
