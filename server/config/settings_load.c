#include "server/config/settings_load.h"

#include <string.h>
#include <uv.h>

#include "server/config/ini_file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { SETTINGS_MAX = 64, KEY_LENGTH_MAX = 63 };

static const char VARIABLE_PREFIX[] = "HOPRACE_";

typedef struct {
    char text[KEY_LENGTH_MAX + 1];
} Key;

/* "Max_Players" and "--max-players" are both max-players. */
static Key key_of(const char *typed) {
    Key key;
    TEXT_COPY(key.text, typed + strspn(typed, "-"));
    for (char *at = key.text; *at; at++)
        *at = *at == '_' || *at == ' ' ? '-' : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at;
    return key;
}

static char *keep_text(Settings *settings, const char *text) {
    settings->texts = memory_resize(settings->texts, settings->text_count + 1, sizeof *settings->texts);
    return settings->texts[settings->text_count++] = memory_copy_text(text);
}

static bool set_value(Settings *settings, const Flag *flag, const char *value, Error *error) {
    return flag_set(flag, settings, keep_text(settings, value), error) &&
           setting_check(flag, settings, error);
}

typedef struct {
    Settings *settings;
    const char *path;
    int line_of[SETTINGS_MAX]; /* Where each setting was set, or 0. */
} FileReader;

static bool is_path(const Flag *flag) {
    return flag->placeholder &&
           (strcmp(flag->placeholder, "FILE") == 0 || strcmp(flag->placeholder, "DIR") == 0);
}

/* Text may hold a '#', as in "Race #1", so there only a '#' that stands alone is in doubt. */
static bool cut_comment(const Flag *flag, char *value, Error *error) {
    for (char *at = value; *at; at++) {
        bool after_blank = at == value || at[-1] == ' ' || at[-1] == '\t';
        size_t marker = *at == '#' ? 1 : strncmp(at, "//", 2) == 0 ? 2 : 0;
        if (!after_blank || marker == 0) continue;
        if (flag->kind != FLAG_TEXT || (flag->placeholder && strncmp(flag->placeholder, "IP", 2) == 0)) {
            *at = '\0';
            break;
        }
        if (at[marker] == ' ')
            return fail(error, "'%s' may or may not be a comment; put the value in double quotes", at);
    }
    text_trim(value);
    return true;
}

static bool set_from_file(FileReader *reader, const Flag *flag, const IniEntry *entry, Error *error) {
    Path value;
    TEXT_COPY(value.text, entry->value);
    if (!entry->quoted && !cut_comment(flag, value.text, error)) return false;
    if (!value.text[0] && flag->kind == FLAG_SEED) return true;
    if (is_path(flag) && value.text[0] == '~')
        return fail(error, "only a shell knows what ~ means; write the whole path");
    if (is_path(flag) && value.text[0] && value.text[0] != '/' && strchr(reader->path, '/')) {
        Path folder = path_folder(reader->path);
        value = path_join(folder.text, value.text);
    }
    return set_value(reader->settings, flag, value.text, error);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    static const char *const sections[] = {"", "server", "hoprace", "hoprace-server", NULL};
    FileReader *reader = context;
    Key section = key_of(entry->section), key = key_of(entry->key);
    if (text_find_word(section.text, sections) < 0)
        return fail(error, "'%s' is under the unknown section [%s]; use [server] or none", entry->key,
                    entry->section);
    const Flag *flag = flags_find(SETTING_FLAGS, key.text), *likely = flags_suggest(SETTING_FLAGS, key.text);
    if (!flag && likely)
        return fail(error, "unknown setting '%s'; did you mean '%s'?", entry->key, likely->name);
    if (!flag) return fail(error, "unknown setting '%s'; see hoprace-server --help", entry->key);
    if (flag->offset == offsetof(Settings, config)) return fail(error, "a settings file cannot name another");

    int *line = &reader->line_of[flag - SETTING_FLAGS];
    if (*line) return fail(error, "%s is already set on line %d; keep only one", flag->name, *line);
    *line = entry->line;
    return set_from_file(reader, flag, entry, error) || fail(error, "%s: %s", flag->name, error->text);
}

static bool read_file(Settings *settings, const char *path, Error *error) {
    Buffer contents = {0};
    FileReader reader = {.settings = settings, .path = path};
    bool read = file_read(path, &contents, error) &&
                ini_file_parse(buffer_bytes(&contents), path, read_entry, &reader, error);
    buffer_free(&contents);
    return read;
}

/* Other programs use the prefix too, so an unknown name is only an error when it is nearly a setting's. */
static bool read_variable(Settings *settings, const uv_env_item_t *variable, Error *error) {
    if (strncmp(variable->name, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) != 0 || !*variable->value)
        return true;
    Key key = key_of(variable->name + strlen(VARIABLE_PREFIX));
    const Flag *flag = flags_find(SETTING_FLAGS, key.text), *likely = flags_suggest(SETTING_FLAGS, key.text);
    if (flag)
        return set_value(settings, flag, variable->value, error) ||
               fail(error, "%s: %s", variable->name, error->text);
    if (!likely || strlen(key.text) < 4 || text_distance(key.text, likely->name) > 2) return true;
    VariableName meant = setting_variable(likely);
    return fail(error, "unknown variable %s; did you mean %s?", variable->name, meant.text);
}

static bool read_environment(Settings *settings, Error *error) {
    uv_env_item_t *variables = NULL;
    int count = 0;
    uv_os_environ(&variables, &count);
    bool read = true;
    for (int i = 0; read && i < count; i++) read = read_variable(settings, &variables[i], error);
    uv_os_free_environ(variables, count);
    return read;
}

static bool read_flags(Settings *settings, CommandLine line, Arguments *arguments, Error *error) {
    if (!flags_parse(SETTING_FLAGS, settings, line.count, line.words, arguments, error)) return false;
    if (arguments->operand_count > 0)
        return fail(error, "unexpected argument '%s'; see --help", arguments->operands[0]);
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++)
        if (!setting_check(flag, settings, error)) return fail(error, "--%s: %s", flag->name, error->text);
    return true;
}

bool settings_check_flags(CommandLine line, Arguments *arguments, Error *error) {
    Settings settings = DEFAULT_SETTINGS;
    return read_flags(&settings, line, arguments, error);
}

bool settings_load(Settings *settings, CommandLine line, Error *error) {
    Arguments arguments;
    *settings = DEFAULT_SETTINGS;
    /* Twice: first to learn which file to read, then to override it. */
    if (!read_environment(settings, error) || !read_flags(settings, line, &arguments, error)) return false;
    if (*settings->config && !read_file(settings, settings->config, error)) return false;
    return read_environment(settings, error) && read_flags(settings, line, &arguments, error) &&
           settings_check_together(settings, error);
}

void settings_free(Settings *settings) {
    for (size_t i = 0; i < settings->text_count; i++) free(settings->texts[i]);
    free(settings->texts);
    *settings = DEFAULT_SETTINGS;
}
