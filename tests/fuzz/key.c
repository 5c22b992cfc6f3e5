/* Key files. */
#include "protocol/identity.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Identity identity, copy;
    Error error;
    if (!identity_parse(&identity, (Bytes){data, size}, "key", &error)) {
        require_clear_error(&error, "key:");
        return 0;
    }
    Buffer text = {0};
    identity_write(&identity, &text);
    REQUIRE(identity_parse(&copy, buffer_bytes(&text), "written", &error));
    REQUIRE(player_key_equal(&identity.key, &copy.key));
    buffer_free(&text);
    return 0;
}
