#include "server/config/settings_load.h"

#include <stdlib.h>
#include <string.h>

#include "server/config/settings_file.h"
#include "server/config/variables.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

typedef bool FileParser(ServerSettings *settings, Bytes contents, const char *path, Error *error);

bool settings_may_read(const ServerSettings *settings, const char *path, Error *error) {
    bool from_shell = strcmp(path, "/dev/stdin") == 0 || text_starts_with(path, "/dev/fd/") ||
                      text_starts_with(path, "/proc/self/fd/");
    return (from_shell && !settings->reloaded) || strcmp(path, "/dev/null") == 0 ||
           file_check_regular(path, error);
}

static bool read_file(ServerSettings *settings, const char *path, FileParser *parse, Error *error) {
    Buffer contents = {0};
    bool read = !*path || (settings_may_read(settings, path, error) && file_read(path, &contents, error) &&
                           parse(settings, buffer_bytes(&contents), path, error));
    buffer_free(&contents);
    return read;
}

static bool read_flags(ServerSettings *settings, CommandLine line, Arguments *arguments, Error *error) {
    if (!flags_parse(SETTING_FLAGS, settings, line.count, line.words, arguments, error)) return false;
    if (arguments->operand_count > 0)
        return fail(error, "unexpected argument '%s'; see --help", arguments->operands[0]);
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++)
        if (!setting_check(flag, settings, error)) return fail(error, "--%s: %s", flag->name, error->text);
    return true;
}

bool settings_check_flags(CommandLine line, Arguments *arguments, Error *error) {
    ServerSettings settings = DEFAULT_SETTINGS;
    return read_flags(&settings, line, arguments, error);
}

/* `password` and `password-file` are one setting: a source that gives either overrides both in `before`. */
static bool settle_password(ServerSettings *settings, ServerSettings *before, Error *error) {
    bool word_given = settings->password != before->password && *settings->password;
    bool file_given = settings->password_file != before->password_file;
    if (word_given && file_given)
        return fail(error, "password and password-file are both set; keep only one");
    if (word_given) settings->password_file = DEFAULT_SETTINGS.password_file;
    *before = *settings;
    return true;
}

static bool read_sources(ServerSettings *settings, const char *config, CommandLine line, Error *error) {
    ServerSettings before = *settings;
    return read_file(settings, config, settings_file_parse, error) &&
           settle_password(settings, &before, error) && variables_read(settings, error) &&
           settle_password(settings, &before, error) && read_flags(settings, line, &(Arguments){0}, error) &&
           settle_password(settings, &before, error);
}

static bool check_exists(const char *setting, const char *path, Error *error) {
    return !*path || file_exists(path) || fail(error, "%s: %s: no such file or directory", setting, path);
}

static bool load(ServerSettings *settings, CommandLine line, Error *error) {
    /* Twice: first to learn which file to read, then to override it. */
    ServerSettings first = DEFAULT_SETTINGS;
    bool read = read_sources(&first, "", line, error) && read_sources(settings, first.config, line, error);
    settings_free(&first);
    return read &&
           (read_file(settings, settings->password_file, password_file_parse, error) ||
            fail(error, "password-file: %s", error->text)) &&
           check_exists("level", settings->level, error) && check_exists("levels", settings->levels, error) &&
           settings_check_together(settings, error);
}

bool settings_load(ServerSettings *settings, CommandLine line, Error *error) {
    *settings = DEFAULT_SETTINGS;
    return load(settings, line, error);
}

bool settings_load_again(ServerSettings *settings, CommandLine line, Error *error) {
    *settings = DEFAULT_SETTINGS;
    settings->reloaded = true;
    return load(settings, line, error);
}

void settings_free(ServerSettings *settings) {
    for (size_t i = 0; i < settings->text_count; i++) free(settings->texts[i]);
    free(settings->texts);
    buffer_free(&settings->ignored);
    *settings = DEFAULT_SETTINGS;
}
