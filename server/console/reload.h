/* Puts settings, levels and bans into force: at start-up, and again on `reload`, read off the loop. */
#pragma once

#include "server/config/levels.h"
#include "server/config/settings_load.h"
#include "server/console/console.h"
#include "server/services/services.h"

void settings_apply(Services *services, const Settings *settings, const Levels *levels);

/* If anything is wrong, nothing changes. `at_start` holds the settings that only a restart changes, and
 * outlives the reload. `caller` is NULL for a signal. */
void reload_begin(uv_loop_t *loop, Services *services, CommandLine line, const Settings *at_start,
                  Caller *caller);
