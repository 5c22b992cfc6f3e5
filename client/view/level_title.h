/* origin_title() in the player's language. */
#pragma once

#include "shared/level/origin.h"

LevelTitle level_title(const LevelOrigin *origin);
