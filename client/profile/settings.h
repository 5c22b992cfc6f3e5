/* The player's settings as a plain value, and as the text of settings.ini. */
#pragma once

#include "client/controls/controls.h"
#include "client/platform/window.h"
#include "client/sound/audio.h"
#include "shared/base/unicode.h"

enum { RECENT_MAX = 6, RECENT_SIZE = 160, TEXT_SIZES = 3 };

/* The first line of the file. Release 1 wrote none. */
#define SETTINGS_HEADING "# Hoprace's settings. The game writes this file again, without your comments.\n"

typedef struct {
    char name[NAME_SIZE]; /* Empty until the player has one. */
    int character;
    Volumes volumes;
    bool fullscreen, reduced_motion, ghosts;
    int language;      /* 0 for the system's, or 1 more than a Language. */
    int text_size;     /* Below TEXT_SIZES; 0 is normal. */
    int width, height; /* Of the window. */
    ControlSettings controls;
    char recent[RECENT_MAX][RECENT_SIZE]; /* Servers' addresses, the latest first. */
    int recent_count;
} Settings;

Settings settings_default(void);
/* Takes every line that it can, and brings numbers into range. False, naming the first, if any line is lost.
 */
bool settings_read(Settings *settings, Bytes text, const char *path, Error *error);
void settings_write(const Settings *settings, Buffer *out);
/* Puts `address` first among the recent servers. */
void settings_remember_server(Settings *settings, const char *address);
