#include "client/platform/storage.h"

#include <stdlib.h>

#include "client/platform/web/browser.h"

/* Far more than a key. A longer file is cut here, and then refused by its reader. */
enum { IMPORT_SIZE_MAX = 64 << 10 };

bool storage_usual_folder(Path *folder, Error *error) {
    *folder = (Path){"/profile"};
    return folder_make(folder->text, error);
}

void storage_export(const char *path) {
    browser_download(path);
}

void storage_ask_import(void) {
    browser_ask_for_file(IMPORT_SIZE_MAX);
}

bool storage_take_import(Buffer *out) {
    size_t size;
    uint8_t *contents = browser_take_file(&size);
    if (!contents) return false;
    buffer_truncate(out, 0);
    buffer_append(out, contents, size);
    free(contents);
    return true;
}
