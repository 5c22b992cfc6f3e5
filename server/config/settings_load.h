/* Gathers the settings from the file, the environment and the command line, in rising precedence. */
#pragma once

#include "server/config/settings.h"

/* Without the program's name. It outlives the settings read from it. */
typedef struct {
    int count;
    char **words;
} CommandLine;

/* Finds wrong usage, --help and --version before anything else is read. */
bool settings_check_flags(CommandLine line, Arguments *arguments, Error *error);
/* Blocks, and is safe on any thread. Free `settings` either way. */
bool settings_load(ServerSettings *settings, CommandLine line, Error *error);
/* The same for `reload`. */
bool settings_load_again(ServerSettings *settings, CommandLine line, Error *error);
/* A pipe could block for ever, and is empty the second time. So a server reads only regular files, and at
 * start-up what its shell handed it, such as /dev/stdin. */
bool settings_may_read(const ServerSettings *settings, const char *path, Error *error);
void settings_free(ServerSettings *settings);
