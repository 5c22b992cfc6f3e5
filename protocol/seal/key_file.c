#include "protocol/seal/key_file.h"

#include <string.h>

#include "shared/os/file.h"

static bool check_not_empty(const Buffer *text, const char *path, Error *error) {
    /* After a power cut a file may also be all zeros. */
    return buffer_text(text)[strspn(buffer_text(text), " \t\r\n")] ||
           fail(error,
                "%s is empty; restore it from a backup to keep your records, or delete it for a new key",
                path);
}

bool key_file_load(const char *path, Identity *identity, Error *error) {
    Buffer text = {0};
    bool ok;
    if (file_exists(path)) {
        ok = file_read(path, &text, error) && check_not_empty(&text, path, error) &&
             identity_parse(identity, buffer_bytes(&text), path, error);
    } else {
        *identity = identity_create();
        identity_write(identity, &text);
        ok = file_write(path, buffer_bytes(&text), 0600, error);
    }
    buffer_free(&text);
    return ok;
}
