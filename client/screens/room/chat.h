/* The room's talk on each of its pages, and the ways to add to it. */
#pragma once

#include "client/screens/room/state.h"

enum { CHAT_STRIP_HEIGHT = 96 };

/* The lobby's card: the latest lines, a field, and a button for quick chat. Going back from the field moves
 * the focus to `way_out`. */
void chat_show_card(App *app, RoomScreen *screen, Rect card, Rect way_out);
/* A lower card: the latest lines, and a button for the dialog. */
void chat_show_strip(App *app, RoomScreen *screen, Rect card);
/* More lines, a field, emotes and phrases. */
void chat_show_dialog(App *app, RoomScreen *screen);
/* Fresh lines beside the race, and while DIALOG_CHAT is open a way to answer. */
void chat_show_over_race(App *app, RoomScreen *screen);
/* A sound for the newest line, and a toast while another screen lies over the room's. */
void chat_announce_line(App *app, const RoomScreen *screen, bool covered);
