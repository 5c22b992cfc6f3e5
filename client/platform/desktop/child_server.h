/* Hosting on the desktop: a hoprace-server that the game starts, and follows by the events of its JSON log.
 * The game holds its standard input open, so it stops even when the game is killed. */
#pragma once

#include "client/platform/hosting.h"

/* `flags` is NULL-ended. The password, which may be empty, goes by the environment, where other users cannot
 * read it. */
Hosting *child_server_start(const char *program, const char *const flags[], const char *password);
