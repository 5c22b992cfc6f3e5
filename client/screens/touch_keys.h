/* What a race offers to fingers: keys in its corners, and a button for its menu. */
#pragma once

#include "client/screens/app.h"

/* In canvas units. A control that is not offered has empty rectangles. */
typedef struct {
    Rect faces[CONTROL_COUNT];   /* What is drawn. */
    Rect reaches[CONTROL_COUNT]; /* What answers to a thumb, which is more. */
} TouchLayout;

TouchLayout touch_layout(const App *app, const Scene *scene);
Rect touch_menu_box(const App *app);

/* Hands the keyboard and the pads to the player's racer for this frame, and shows keys to one who plays by
 * touch.
 */
void steer_in(App *app, const Scene *scene);
/* Shows a button, to one who plays by touch. True when it is tapped. It takes no focus. */
bool touch_button(App *app, Rect box, const char *icon, const char *label);
/* On a split screen the keys and buttons would cover the panes, so they have this to themselves. Else {0}. */
Rect touch_strip(const App *app);
