/* A fixture: a test's state is the path of a new folder, which is removed afterwards. */
#pragma once

#include <stdlib.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/file.h"
#include "tests/unit/check.h"

/* For a test that needs more state than a folder; it calls scratch_remove_entry("", folder) itself. */
static inline Path scratch_folder(void) {
    Path folder;
    uv_fs_t request;
    assert_int_equal(uv_os_tmpdir(folder.text, &(size_t){sizeof folder.text}), 0);
    Path pattern = path_join(folder.text, "hoprace-test-XXXXXX");
    assert_int_equal(uv_fs_mkdtemp(NULL, &request, pattern.text, NULL), 0);
    TEXT_COPY(folder.text, request.path);
    uv_fs_req_cleanup(&request);
    return folder;
}

static inline int scratch_make(void **folder) {
    *folder = memory_copy_text(scratch_folder().text);
    return 0;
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
