/* Paths, files and the process, in a temporary folder. */
#include "tests/unit/check.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/os/process.h"
#include "tests/unit/scratch.h"

static void append_name(void *names, const char *name) {
    buffer_printf(names, "%s ", name);
}

TEST(paths_split_and_join) {
    assert_string_equal(path_join("a", "b").text, "a/b");
    assert_string_equal(path_join("/", "b").text, "/b");
    assert_string_equal(path_folder("a/b/c").text, "a/b");
    assert_string_equal(path_folder("/c").text, "/");
    assert_string_equal(path_folder("c").text, ".");
    assert_string_equal(path_name("a/b/c"), "c");
}

TEST(a_written_file_replaces_the_old_and_leaves_nothing_else) {
    Path folder = scratch_folder(), first = path_join(folder.text, "b"), second = path_join(folder.text, "a");
    Buffer contents = {0}, names = {0};
    Error error;
    struct stat status;
    assert_true(file_write(first.text, bytes_of_text("a longer old text"), 0644, &error));
    assert_true(file_write(first.text, bytes_of_text("new"), 0600, &error));
    assert_true(file_rename(first.text, second.text, &error));
    assert_true(file_write(first.text, (Bytes){0}, 0644, &error));
    assert_true(file_read(second.text, &contents, &error));
    assert_string_equal(buffer_text(&contents), "new");
    assert_true(stat(second.text, &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_true(folder_list(folder.text, append_name, &names, &error));
    assert_string_equal(buffer_text(&names), "a b ");
    assert_true(file_remove(first.text) && file_remove(second.text) && !file_exists(first.text));
    assert_int_equal(rmdir(folder.text), 0);
    buffer_free(&contents);
    buffer_free(&names);
}

TEST(reading_stops_at_the_limit) {
    Path folder = scratch_folder(), path = path_join(folder.text, "large");
    Buffer contents = {0};
    Error error;
    assert_true(file_write(path.text, (Bytes){0}, 0644, &error));
    assert_int_equal(truncate(path.text, FILE_SIZE_MAX), 0);
    assert_true(file_read(path.text, &contents, &error) && contents.size == FILE_SIZE_MAX);
    assert_int_equal(truncate(path.text, FILE_SIZE_MAX + 1), 0);
    assert_false(file_read(path.text, &contents, &error));
    assert_contains(error.text, "large: larger than the limit of 16 MiB");
    assert_true(file_remove(path.text) && rmdir(folder.text) == 0);
    buffer_free(&contents);
}

TEST(failures_name_the_path_and_the_cause) {
    Path folder = scratch_folder(), missing = path_join(folder.text, "no/file");
    Buffer contents = {0};
    Error error;
    assert_false(file_read(missing.text, &contents, &error));
    assert_contains(error.text, "no/file: no such file");
    assert_false(file_write(missing.text, bytes_of_text("x"), 0644, &error));
    assert_contains(error.text, "no/file: no such file");
    assert_false(file_read(folder.text, &contents, &error));
    assert_contains(error.text, "a folder, not a file");
    assert_int_equal(rmdir(folder.text), 0);
    buffer_free(&contents);
}

TEST(folders_are_made_with_their_parents) {
    Path folder = scratch_folder(), inner = path_join(folder.text, "a/b"), outer = path_folder(inner.text);
    Error error;
    assert_true(folder_make(inner.text, &error) && folder_make(inner.text, &error));
    assert_true(rmdir(inner.text) == 0 && rmdir(outer.text) == 0 && rmdir(folder.text) == 0);
}

TEST(a_program_finds_its_siblings_and_assets) {
    assert_true(file_exists(process_sibling_path("file_test").text));
    assert_contains(process_asset_path("levels").text, "/share/hoprace/levels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_split_and_join),
        cmocka_unit_test(a_written_file_replaces_the_old_and_leaves_nothing_else),
        cmocka_unit_test(reading_stops_at_the_limit),
        cmocka_unit_test(failures_name_the_path_and_the_cause),
        cmocka_unit_test(folders_are_made_with_their_parents),
        cmocka_unit_test(a_program_finds_its_siblings_and_assets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
