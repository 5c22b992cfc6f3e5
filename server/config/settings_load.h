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
bool settings_load(Settings *settings, CommandLine line, Error *error);
void settings_free(Settings *settings);
