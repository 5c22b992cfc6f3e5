/* The `playlist` setting: entries between commas, each the name of a hand-made level or words that describe a
 * generated one, as in "climb, run short, old-mine, daily run, climb seed 42". */
#pragma once

#include "protocol/evening.h"

/* What an entry leaves out is as in `usual`. Names are as typed, and not looked up. */
bool playlist_parse(const char *text, const LevelOrigin *usual, Playlist *playlist, Error *error);
