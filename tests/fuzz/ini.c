/* The server's settings file. */
#include "server/config/ini_file.h"
#include "server/config/settings.h"
#include "tests/fuzz/fuzz.h"

static bool try_entry(void *context, const IniEntry *entry, Error *error) {
    Settings settings = DEFAULT_SETTINGS;
    const Flag *flag = flags_find(SETTING_FLAGS, entry->key);
    (void)context;
    REQUIRE(entry->line > 0 && entry->section);
    if (!flag) return flags_suggest(SETTING_FLAGS, entry->key) || fail(error, "unknown key '%s'", entry->key);
    return flag_set(flag, &settings, entry->value, error) && setting_check(flag, &settings, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    if (!ini_file_parse((Bytes){data, size}, "ini", try_entry, NULL, &error))
        require_clear_error(&error, "ini:");
    return 0;
}
