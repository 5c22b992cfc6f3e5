/* What a lesson says, over its race. */
#pragma once

#include "client/play/lessons.h"
#include "client/screens/page.h"

void coaching_draw(App *app, const Coach *coach, const Scene *scene);
/* How far down the card covers the middle of the screen, or 0. */
float coaching_head(const App *app, const Coach *coach, const Scene *scene);
