#include "client/play/own_levels.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/formats/level_text.h"
#include "shared/os/process.h"

enum {
    STEM_LENGTH = NAME_CHARACTERS - 4, /* Leaves room for a number in the name that servers show. */
    DEVICE_NAME_LENGTH = 4,            /* Windows keeps names such as "con" and "lpt1" for itself. */
};

Path own_levels_folder(const char *profile) {
    return path_join(profile, "levels");
}

/* Anyone may have typed a title, so only its ASCII letters and digits reach a file's name. */
static LevelTitle file_name_of(const char *title, int number) {
    char stem[STEM_LENGTH + 2] = "";
    size_t length = 0;
    for (bool gap = false; *title && length + gap < STEM_LENGTH; title++) {
        int letter = *title >= 'A' && *title <= 'Z' ? *title - 'A' + 'a' : *title;
        bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (kept && gap) stem[length++] = '-';
        if (kept) stem[length++] = (char)letter;
        gap = !kept && length > 0;
    }
    LevelTitle name;
    if (number == 1 && length > DEVICE_NAME_LENGTH)
        snprintf(name.text, sizeof name.text, "%s.level", stem);
    else
        snprintf(name.text, sizeof name.text, "%s-%d.level", length > 0 ? stem : "level", number);
    return name;
}

/* A namesake of a shipped level would hide it. */
static bool is_taken(const char *profile, const char *name) {
    return file_exists(path_join(own_levels_folder(profile).text, name).text) ||
           file_exists(path_join(process_asset_path("levels").text, name).text);
}

static int free_number(const char *profile, const char *title) {
    int number = 1;
    while (is_taken(profile, file_name_of(title, number).text)) number++;
    return number;
}

LevelTitle own_level_fresh_title(const char *profile, const char *title) {
    LevelTitle fresh;
    int number = free_number(profile, title);
    if (number == 1)
        TEXT_COPY(fresh.text, title);
    else
        unicode_number_name(fresh.text, title, number);
    return fresh;
}

bool own_level_save(const char *profile, const Level *level, Path *path, Error *error) {
    Path folder = own_levels_folder(profile), goal = *path;
    const char *title = level->labels.title;
    if (!*goal.text) goal = path_join(folder.text, file_name_of(title, free_number(profile, title)).text);
    Buffer text = {0};
    level_write(level, &text);
    bool saved = folder_make(folder.text, error) && file_write(goal.text, buffer_bytes(&text), 0644, error);
    buffer_free(&text);
    if (saved) *path = goal;
    return saved;
}

bool own_level_is_plain(const char *path, const Level *level) {
    Buffer text = {0}, stored = {0};
    level_write(level, &text);
    bool same = file_read_regular(path, &stored, &(Error){0}) &&
                bytes_equal(buffer_bytes(&stored), buffer_bytes(&text));
    buffer_free(&text);
    buffer_free(&stored);
    return same;
}

bool own_level_keep(const char *profile, const Level *level, const char *title, Path *path, Error *error) {
    Level titled = *level;
    if (!*titled.labels.title) unicode_clean(titled.labels.title, NAME_CHARACTERS, title);
    for (int number = free_number(profile, titled.labels.title) - 1; number > 0; number--) {
        *path = path_join(own_levels_folder(profile).text, file_name_of(titled.labels.title, number).text);
        if (own_level_is_plain(path->text, &titled)) return true;
    }
    path->text[0] = '\0';
    return own_level_save(profile, &titled, path, error);
}
