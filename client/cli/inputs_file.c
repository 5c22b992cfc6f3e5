#include "client/cli/inputs_file.h"

#include "shared/os/file.h"

bool inputs_file_load(const char *path, Tape *tape, Error *error) {
    Buffer text = {0};
    bool ok = file_read(path, &text, error) && tape_parse(tape, buffer_bytes(&text), path, error);
    buffer_free(&text);
    return ok;
}
