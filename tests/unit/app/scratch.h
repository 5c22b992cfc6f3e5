/* A fixture: a test's state is the path of a new folder, which is removed afterwards. */
#pragma once

#include <stdlib.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/system/file.h"
#include "tests/unit/check.h"

static inline int scratch_make(void **folder) {
    Path temporary;
    size_t size = sizeof temporary.text;
    if (uv_os_tmpdir(temporary.text, &size) != 0) return -1;
    Path pattern = path_join(temporary.text, "hoprace-test-XXXXXX");
    uv_fs_t request;
    int result = uv_fs_mkdtemp(NULL, &request, pattern.text, NULL);
    if (result == 0) *folder = memory_copy_text(request.path);
    uv_fs_req_cleanup(&request);
    return result;
}

static inline void scratch_remove_entry(void *folder, const char *name) {
    Path path = path_join(folder, name);
    if (file_remove(path.text)) return;
    folder_list(path.text, scratch_remove_entry, path.text, &(Error){0});
    uv_fs_t request;
    uv_fs_rmdir(NULL, &request, path.text, NULL);
    uv_fs_req_cleanup(&request);
}

static inline int scratch_remove(void **folder) {
    scratch_remove_entry("", *folder);
    free(*folder);
    return 0;
}

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)
