/* The folder that holds everything of one player's: settings, key, high scores and replays. */
#pragma once

#include "client/profile/high_scores.h"
#include "client/profile/settings.h"
#include "protocol/identity.h"
#include "shared/os/file.h"

#define KEY_FILE "player.key"

typedef struct {
    Path folder;
    Settings settings;
    HighScores high_scores;
    /* A file that could not be read in full is renamed, not overwritten, when it is next saved. */
    bool settings_unreadable, scores_unreadable;
} Profile;

/* Makes the folder if need be; NULL means the platform's usual place. */
bool profile_open(Profile *profile, const char *folder, Error *error);
/* False, with a warning, if some of what was stored could not be read; the rest is loaded all the same. */
bool profile_load(Profile *profile, Error *warning);
/* Writes nothing if the file already says the same. */
bool profile_save_settings(Profile *profile, Error *error);
bool profile_save_high_scores(Profile *profile, Error *error);
/* Makes the untrusted `text` the key file, and keeps the old one under another name. Sets `identity` on
 * success. */
bool profile_replace_key(const Profile *profile, Bytes text, Identity *identity, Error *error);
Path profile_path(const Profile *profile, const char *name);
