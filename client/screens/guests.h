/* The guests at this screen. Each has a profile inside the first player's, so their name and key last. */
#pragma once

#include "client/screens/app.h"

static inline int guests_count(const App *app) {
    return controls_seats(app->controls)->count;
}

/* There must be a free seat. */
bool guests_add(App *app, Gadget gadget, Error *error);
/* `player` is from 1. */
void guests_remove(App *app, int player);
/* Saves them, and lets play know: a visit follows at its next update. */
void guests_commit(App *app);
/* Removes, with a word of why, those whom the server will not have. */
void guests_follow_visit(App *app);
