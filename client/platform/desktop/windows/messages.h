/* Windows' messages for the game's window, which SDL turns into events. */
#pragma once

#include "client/platform/loop.h"

/* Call it before each frame. It runs frames itself while the window is held; false if one ended the game. */
bool messages_deliver(const Loop *loop);
