/* What the results of a race and of a cup share: a podium beside a table, over a row of buttons. */
#pragma once

#include "client/screens/room/state.h"

typedef struct {
    Rect podium, table, main_button, buttons;
} StandingsLayout;

/* Draws the cards, with confetti if `festive`. */
StandingsLayout standings_lay_out(App *app, Rect space, int rows, bool festive);
void standings_draw_headline(App *app, Rect *space, const char *headline, const char *detail, Color color);
/* "You came 2nd". */
void standings_write_place(char *out, size_t size, uint32_t place);
/* The screen's `standings` list, which opens with the player's own row in view. */
void standings_show_list(App *app, RoomScreen *screen, Rect space, int count, int own_row);
/* "Rematch", or its like in a cup. */
const char *standings_again_label(const Cup *cup);
void standings_end_page(App *app, RoomScreen *screen, const char *again);
