/* The server's settings file and password file. */
#include "server/config/settings_file.h"
#include "server/config/settings_load.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ServerSettings settings = DEFAULT_SETTINGS;
    Error error;
    if (!settings_file_parse(&settings, (Bytes){data, size}, "ini", &error))
        require_clear_error(&error, "ini:");
    if (password_file_parse(&settings, (Bytes){data, size}, "secret", &error))
        REQUIRE(*settings.password);
    else
        require_clear_error(&error, "secret:");
    settings_free(&settings);
    return 0;
}
