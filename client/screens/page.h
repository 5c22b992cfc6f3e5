/* What the menu screens share: a backdrop, a title, a way back, hints for the keys, and dialogs. */
#pragma once

#include "client/screens/app.h"
#include "client/ui/field.h"
#include "client/ui/list.h"
#include "client/ui/widgets.h"

/* What a key does, and the pad button that does the same. A list of them ends with {0}. */
typedef struct {
    const char *key, *button, *does;
} Hint;

#define HINT_SELECT                                                                                          \
    { "Enter", "A", "Select" }
#define HINT_BACK                                                                                            \
    { "Esc", "B", "Back" }

/* The part of the canvas that a page fills: all of a small one, the middle of a large one. */
Rect page_bounds(const App *app);
/* Shows the screen `name` over the backdrop. Returns the space under the title. */
Rect page_begin(App *app, const char *name, const char *title);
/* Adds the back button and the hints, or the usual ones for NULL. True if the player asks to go back. */
bool page_end(App *app, const Hint hints[]);
/* Narrows `space` about its middle. */
Rect page_column(Rect space, float width);

void hints_draw(App *app, const Hint hints[], Vec centre);
void hints_draw_at_bottom(App *app, const Hint hints[]);
/* Draws a key's name on a cap, from the left of `space`, and cuts that off. */
void keycap_draw(App *app, Rect *space, const char *name);

/* Dims what has been drawn and puts a card over it. Returns `height` units of space under the title. */
Rect dialog_begin(App *app, const char *title, float width, float height);
/* True if the player asks to go back. */
bool take_back(App *app);
/* True if the player presses R, or X on a pad: the one key for "again". */
bool take_again(App *app);
