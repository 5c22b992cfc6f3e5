/* Hands SDL's events to the controls, the widgets, and the keys that work on every screen. */
#pragma once

#include "client/shell/app.h"

/* Stops at the first event for the widgets, so that the next one meets whatever that one changed. */
void events_take(App *app);
/* Turns text input and the input method on while a field has the focus, and off for steering. */
void events_follow_typing(App *app);
