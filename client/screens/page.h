/* What the menu screens share: a backdrop, a title, a way back, hints for the keys, and dialogs. */
#pragma once

#include "client/screens/app.h"
#include "client/ui/field.h"
#include "client/ui/list.h"
#include "client/ui/widgets.h"
#include "shared/language/language.h"

/* What a key does, and the pad button that does the same. A list of them ends with {0}.
 * `does` is translated as it is drawn. */
typedef struct {
    const char *key, *button, *does;
} Hint;

#define HINT_SELECT                                                                                          \
    { "Enter", "A", N_("Select") }
#define HINT_BACK                                                                                            \
    { "Esc", "B", N_("Back") }

static inline bool on_handheld(const App *app) {
    return canvas_is_handheld(app->canvas);
}

static inline bool page_is_narrow(const App *app) {
    return canvas_is_narrow(app->canvas);
}

/* The part of the canvas that a page fills: all of a small one, the middle of a large one. */
Rect page_bounds(const App *app);
/* Shows the screen `name` over the backdrop. Returns the space under the title. */
Rect page_begin(App *app, Showing name, const char *title);
/* Adds the back button and the hints, or the usual ones for NULL. A focused icon is named in their place.
 * True if the player asks to go back. */
bool page_end(App *app, const Hint hints[]);
/* Room for a button, across from the back button. */
Rect page_corner(const App *app);
/* A card in the middle of `space`, or on a handheld at its top. Returns the space inside. */
Rect page_card(App *app, Rect space, float width, float height);
/* One of two columns; on a narrow page, the second lies under the first. On a handheld it is `height` tall.
 */
Rect page_half(const App *app, Rect space, int index, float height);
/* On a handheld, lengthens `space` to at least `height`, so that the page scrolls. */
Rect page_at_least(const App *app, Rect space, float height);
/* Narrows `space` about its middle. */
Rect page_column(Rect space, float width);

/* Neither draws for one who plays by touch. */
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
