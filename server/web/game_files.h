/* Serves the browser game from its flat folder: index.html, and files named NAME.HASH.ext that therefore
 * never change. Each may have a .br and a .gz beside it. */
#pragma once

#include "server/web/daemon.h"

Reply game_files_reply(const char *folder, HttpRequest request);
