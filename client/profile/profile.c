#include "client/profile/profile.h"

#include <stdio.h>

#include "client/platform/storage.h"
#include "shared/base/text.h"

#define SETTINGS_FILE "settings.ini"
#define SCORES_FILE "high-scores.txt"

Path profile_path(const Profile *profile, const char *name) {
    return path_join(profile->folder.text, name);
}

bool profile_open(Profile *profile, const char *folder, Error *error) {
    *profile = (Profile){.settings = settings_default()};
    if (folder) {
        TEXT_COPY(profile->folder.text, folder);
        return *folder ? folder_make(folder, error) : fail(error, "--profile needs a folder");
    }
    return storage_usual_folder(&profile->folder, error);
}

bool profile_load(Profile *profile, Error *warning) {
    Path scores = profile_path(profile, SCORES_FILE), settings = profile_path(profile, SETTINGS_FILE);
    profile->scores_unreadable = !high_scores_load(&profile->high_scores, scores.text, warning);
    Buffer text = {0};
    profile->settings_unreadable =
        file_exists(settings.text) &&
        !(file_read(settings.text, &text, warning) &&
          settings_read(&profile->settings, buffer_bytes(&text), settings.text, warning));
    buffer_free(&text);
    return !profile->scores_unreadable && !profile->settings_unreadable;
}

/* Renames the file to the first of PATH.kept-1, PATH.kept-2... that is free. */
static bool set_aside_if(bool *needed, const char *path, Error *error) {
    if (!*needed || !file_exists(path)) return true;
    char kept[PATH_SIZE + 32];
    int number = 0;
    do snprintf(kept, sizeof kept, "%s.kept-%d", path, ++number);
    while (file_exists(kept));
    *needed = !file_rename(path, kept, error);
    return !*needed;
}

bool profile_save_settings(Profile *profile, Error *error) {
    Path path = profile_path(profile, SETTINGS_FILE);
    Buffer text = {0}, stored = {0};
    settings_write(&profile->settings, &text);
    bool same =
        file_read(path.text, &stored, error) && bytes_equal(buffer_bytes(&stored), buffer_bytes(&text));
    bool ok = same || (set_aside_if(&profile->settings_unreadable, path.text, error) &&
                       file_write(path.text, buffer_bytes(&text), 0644, error));
    buffer_free(&text);
    buffer_free(&stored);
    return ok;
}

bool profile_save_high_scores(Profile *profile, Error *error) {
    Path path = profile_path(profile, SCORES_FILE);
    return set_aside_if(&profile->scores_unreadable, path.text, error) &&
           high_scores_save(&profile->high_scores, path.text, error);
}

bool profile_replace_key(const Profile *profile, Bytes text, Identity *identity, Error *error) {
    Path path = profile_path(profile, KEY_FILE);
    Identity read;
    if (!identity_parse(&read, text, "the chosen file", error) ||
        !set_aside_if(&(bool){true}, path.text, error) || !file_write(path.text, text, 0600, error))
        return false;
    *identity = read;
    return true;
}
