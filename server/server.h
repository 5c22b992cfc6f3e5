/* A server's life: opens its parts, runs the loop, and closes them in order. */
#pragma once

#include "server/config/levels.h"
#include "server/config/settings_load.h"

/* Returns after an orderly stop, or false at once if it cannot start. Frees `levels` once the hub has them.
 */
bool server_run(CommandLine line, const ServerSettings *settings, Levels *levels, Error *error);
