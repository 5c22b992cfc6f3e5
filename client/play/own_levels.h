/* The level files in a profile: those that the player made, was given, or kept from a race. */
#pragma once

#include "shared/level/origin.h"
#include "shared/os/file.h"

Path own_levels_folder(const char *profile);

/* Replaces the file at `path`. If that is empty, it is set to a new file's, named after the title. */
bool own_level_save(const char *profile, const Level *level, Path *path, Error *error);
/* Saves a copy, called `title` if it has none, unless the profile has that very level. Sets `path` to its
 * file.
 */
bool own_level_keep(const char *profile, const Level *level, const char *title, Path *path, Error *error);
/* Whether saving `level` over `path` would lose nothing, such as comments or a map's layers. */
bool own_level_is_plain(const char *path, const Level *level);
/* `title`, with a number if a file is already named after it. */
LevelTitle own_level_fresh_title(const char *profile, const char *title);
