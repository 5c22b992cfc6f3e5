/* Errors are worded in English wherever they arise, since logs, scripts and older games read them too.
 * Mark their formats with N_(), and retell them where a player is shown one. */
#pragma once

#include "shared/base/error.h"

/* In the chosen language: finds the format that `english` was made from, and fills in its translation.
 * Each part between colons that no catalogue knows stays as it is. `english` need not be trusted. */
Error retell(const char *english);
