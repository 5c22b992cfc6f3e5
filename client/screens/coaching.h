/* What a lesson says, over its race. */
#pragma once

#include "client/play/lessons.h"
#include "client/screens/page.h"

void coaching_draw(App *app, const Coach *coach, const Scene *scene);
