/* The game's command line. */
#pragma once

#include "shared/base/flags.h"

/* The texts borrow from argv, and are NULL where a flag was not given. */
typedef struct {
    const char *address;
    const char *name, *room, *password;
    const char *replay, *skin, *export_skin, *profile;
    const char *discover, *bind;
    int port, players;
    bool upnp, touch, help, version;
} GameOptions;

/* `argv` does not include the program's name. */
bool options_parse(GameOptions *options, int argc, char *const argv[], Error *error);
void options_write_help(Buffer *out);
