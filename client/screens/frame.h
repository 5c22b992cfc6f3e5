/* One frame of the game: all that a platform's loop calls. */
#pragma once

#include "client/screens/app.h"

/* False once no screen is left. */
bool game_frame(App *app, uint64_t now_us);
