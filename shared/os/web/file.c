/* A browser's files live in memory. Each change is copied to IndexedDB, which restores them at the next
 * visit. */
#include "shared/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "shared/base/text.h"

/* In storage.js. Stores the file as it now is, or forgets it if it is gone. */
void storage_keep(const char *path);

bool file_check_regular(const char *path, Error *error) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) || fail(error, "%s: not an ordinary file", path);
}

bool file_read(const char *path, Buffer *out, Error *error) {
    buffer_truncate(out, 0);
    struct stat facts;
    if (stat(path, &facts) != 0) return fail(error, "%s: %s", path, strerror(errno));
    if (!file_check_regular(path, error)) return false;
    if (facts.st_size > FILE_SIZE_MAX)
        return fail(error, "%s: larger than the limit of %d MiB", path, FILE_SIZE_MAX >> 20);
    FILE *file = fopen(path, "rb");
    if (!file) return fail(error, "%s: %s", path, strerror(errno));
    size_t size = (size_t)facts.st_size;
    buffer_truncate(out, fread(buffer_extend(out, size), 1, size, file));
    fclose(file);
    return true;
}

bool file_read_regular(const char *path, Buffer *out, Error *error) {
    return file_read(path, out, error);
}

bool file_write(const char *path, Bytes contents, int mode, Error *error) {
    (void)mode; /* The browser keeps other sites and other users out. */
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(contents.data, 1, contents.size, file) == contents.size;
    if (!file || fclose(file) != 0 || !written)
        return fail(error, "cannot write %s: %s", path, strerror(errno));
    storage_keep(path);
    return true;
}

bool file_exists(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0;
}

bool file_rename(const char *from, const char *to, Error *error) {
    if (rename(from, to) != 0) return fail(error, "cannot rename %s to %s: %s", from, to, strerror(errno));
    storage_keep(to);
    storage_keep(from);
    return true;
}

bool file_remove(const char *path) {
    if (remove(path) != 0) return false;
    storage_keep(path);
    return true;
}

bool folder_make(const char *path, Error *error) {
    Path part;
    for (size_t length = 1; length < PATH_SIZE && path[length - 1]; length++) {
        if (path[length] != '/' && path[length] != '\0') continue;
        text_copy(part.text, length + 1, path);
        if (!file_exists(part.text) && mkdir(part.text, 0755) != 0)
            return fail(error, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return true;
}

static int is_member(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context,
                 Error *error) {
    struct dirent **entries;
    int count = scandir(path, &entries, is_member, alphasort);
    if (count < 0) return fail(error, "%s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}
