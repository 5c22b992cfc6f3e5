#include "server/config/settings_file.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/formats/ini.h"
#include "shared/os/file.h"

enum { SETTINGS_MAX = 64 };

typedef struct {
    ServerSettings *settings;
    const char *path;
    int line_of[SETTINGS_MAX]; /* Where each setting was set, or 0. */
} SettingsFile;

static bool is_free_text(const Flag *flag) {
    return flag->kind == FLAG_TEXT && !text_starts_with(flag->placeholder, "IP");
}

static bool set_from_file(SettingsFile *file, const Flag *flag, const IniEntry *entry, Error *error) {
    const char *value = is_free_text(flag) ? entry->text : entry->value;
    if (!entry->quoted && (*value == '"' || *value == '\''))
        return fail(error, "the value opens with a quote, so it must end with one");
    if (setting_is_password(flag) && !*value && !entry->quoted && *entry->typed)
        return fail(error,
                    "the whole value reads as a comment; put it in double quotes, or write \"\" for none");
    if (!*value && flag->kind == FLAG_SEED) return true;
    if (!setting_set(flag, file->settings, value, error)) return false;
    if (!flag_is_path(flag) || !*value || path_is_absolute(value) || path_name(file->path) == file->path)
        return true;
    Path folder = path_folder(file->path), whole = path_join(folder.text, value);
    return setting_set(flag, file->settings, whole.text, error);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    static const char *const sections[] = {"", "server", "hoprace", "hoprace-server", NULL};
    SettingsFile *file = context;
    SettingKey section = setting_key(entry->section), key = setting_key(entry->key);
    if (text_find_word(section.text, sections) < 0)
        return fail(error, "'%s' is under the unknown section [%s]; use [server] or none", entry->key,
                    entry->section);
    const Flag *flag = flags_find(SETTING_FLAGS, key.text), *likely = flags_suggest(SETTING_FLAGS, key.text);
    if (!flag && likely)
        return fail(error, "unknown setting '%s'; did you mean '%s'?", entry->key, likely->name);
    if (!flag) return fail(error, "unknown setting '%s'; see hoprace-server --help", entry->key);
    if (flag->offset == offsetof(ServerSettings, config))
        return fail(error, "a settings file cannot name another");

    int *line = &file->line_of[flag - SETTING_FLAGS];
    if (*line) return fail(error, "%s is already set on line %d; keep only one", flag->name, *line);
    *line = entry->line;
    return set_from_file(file, flag, entry, error) || fail(error, "%s: %s", flag->name, error->text);
}

bool settings_file_parse(ServerSettings *settings, Bytes contents, const char *path, Error *error) {
    settings->file_empty = contents.size == 0;
    return ini_read(contents, path, read_entry, &(SettingsFile){.settings = settings, .path = path}, error);
}

static bool set_password(ServerSettings *settings, Buffer *text, Error *error) {
    if (strlen(buffer_text(text)) != text->size || !unicode_is_valid(buffer_text(text)))
        return fail(error, "this is not UTF-8 text; save it as UTF-8");
    const char *password = text->size ? text_unquote(text_trim((char *)text->data)) : "";
    if (!*password) return fail(error, "it holds no password; write one in it");
    if (strpbrk(password, "\r\n")) return fail(error, "it has several lines; keep only the password");
    return setting_set(flags_find(SETTING_FLAGS, "password"), settings, password, error);
}

bool password_file_parse(ServerSettings *settings, Bytes contents, const char *path, Error *error) {
    Buffer text = {0};
    unicode_append_file(&text, contents);
    bool set = set_password(settings, &text, error);
    buffer_free(&text);
    return set || fail(error, "%s: %s", path, error->text);
}
