/* The files that hold settings: the INI file, and the password's own. */
#pragma once

#include "server/config/settings.h"

/* Relative paths in `contents` start from the folder of `path`. */
bool settings_file_parse(ServerSettings *settings, Bytes contents, const char *path, Error *error);
/* Sets the password, which is never empty. */
bool password_file_parse(ServerSettings *settings, Bytes contents, const char *path, Error *error);
