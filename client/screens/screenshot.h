/* Pictures of the game, kept in the profile. */
#pragma once

#include "client/screens/app.h"

/* Saves what has been drawn of this frame, and says where. */
void screenshot_save(App *app);
