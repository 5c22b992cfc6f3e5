/* Level text. */
#include "shared/formats/level_text.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/play.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Level *level = level_parse((Bytes){data, size}, "level", &error);
    if (level)
        require_sound_level(level);
    else
        require_clear_error(&error, "level:");
    level_destroy(level);
    return 0;
}
