#include "client/net/key_file.h"

#include "shared/os/file.h"

bool key_file_load(const char *path, Identity *identity, Error *error) {
    Buffer text = {0};
    bool ok;
    if (file_exists(path)) {
        ok = file_read(path, &text, error) && identity_parse(identity, buffer_bytes(&text), path, error);
    } else {
        *identity = identity_create();
        identity_write(identity, &text);
        ok = file_write(path, buffer_bytes(&text), 0600, error);
    }
    buffer_free(&text);
    return ok;
}
