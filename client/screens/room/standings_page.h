/* What the pages of a race's, a cup's and the evening's results share: a podium beside a table, tabs, chat,
 * and the buttons for what comes next. */
#pragma once

#include "client/screens/room/state.h"

typedef struct {
    Rect podium, table;
} StandingsLayout;

/* Whether the room has anything to show on that page. */
bool standings_has_page(const RoomScreen *screen, RoomPage page);
/* Shows all but what is on the two cards, with confetti if `festive`. The table has `rows`. */
StandingsLayout standings_begin(App *app, RoomScreen *screen, Showing name, const char *title, int rows,
                                bool festive);
void standings_draw_headline(App *app, Rect *space, const char *headline, const char *detail, Color color);
int standings_rows_fitting(const App *app, Rect space);
/* The screen's `standings` list, which opens with the player's own row in view. */
void standings_show_list(App *app, RoomScreen *screen, Rect space, int count, int own_row);
