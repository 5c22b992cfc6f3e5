#include "shared/os/file.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/os/system.h"

enum { READ_STEP = 64 << 10 };

/* With no callback a libuv file call blocks; this releases its request and passes on its result. */
static int done(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

/* Reads to the end or just past the limit; a pipe has no size to ask for. */
static int read_all(uv_file file, Buffer *out) {
    uv_fs_t request;
    if (uv_fs_fstat(NULL, &request, file, NULL) == 0 && request.statbuf.st_size > FILE_SIZE_MAX)
        return done(&request, UV_EFBIG);
    int result = done(&request, 1);
    while (result > 0) {
        size_t start = out->size;
        uv_buf_t space = uv_buf_init((char *)buffer_extend(out, READ_STEP), READ_STEP);
        result = done(&request, uv_fs_read(NULL, &request, file, &space, 1, -1, NULL));
        buffer_truncate(out, start + (result > 0 ? (size_t)result : 0));
        if (out->size > FILE_SIZE_MAX) return UV_EFBIG;
    }
    return result;
}

bool file_read(const char *path, Buffer *out, Error *error) {
    uv_fs_t request;
    buffer_truncate(out, 0);
    int file = done(&request, uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL));
    int result = file < 0 ? file : read_all(file, out);
    if (file >= 0) done(&request, uv_fs_close(NULL, &request, file, NULL));
    if (result == UV_EFBIG)
        return fail(error, "%s: larger than the limit of %d MiB", path, FILE_SIZE_MAX >> 20);
    if (result == UV_EISDIR) return fail(error, "%s: this is a folder, not a file", path);
    return result == 0 || fail(error, "%s: %s", path, uv_strerror(result));
}

bool file_check_regular(const char *path, Error *error) {
    uv_fs_t request;
    uint64_t type = uv_fs_stat(NULL, &request, path, NULL) == 0 ? request.statbuf.st_mode & S_IFMT : S_IFREG;
    uv_fs_req_cleanup(&request);
    return type == S_IFREG ||
           fail(error, "%s: not an ordinary file%s", path, type == S_IFDIR ? ", but a folder" : "");
}

bool file_read_regular(const char *path, Buffer *out, Error *error) {
    return file_check_regular(path, error) && file_read(path, out, error);
}

/* Writes `contents`, if any, and waits until the file or folder is on the disk. */
static int write_and_sync(const char *path, int flags, int mode, Bytes contents) {
    uv_fs_t request;
    int file = done(&request, uv_fs_open(NULL, &request, path, flags, mode, NULL)), result = 0;
    if (file < 0) return file;
    for (size_t at = 0; at < contents.size && result >= 0; at += (size_t)result) {
        uv_buf_t rest = uv_buf_init((char *)contents.data + at, (unsigned)(contents.size - at));
        result = done(&request, uv_fs_write(NULL, &request, file, &rest, 1, -1, NULL));
    }
    if (result >= 0) result = done(&request, uv_fs_fsync(NULL, &request, file, NULL));
    int closed = done(&request, uv_fs_close(NULL, &request, file, NULL));
    return result < 0 ? result : closed;
}

bool file_write(const char *path, Bytes contents, int mode, Error *error) {
    char temporary[PATH_SIZE + 32];
    snprintf(temporary, sizeof temporary, "%s.%d.tmp", path, (int)uv_os_getpid());
    int result = write_and_sync(temporary, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC, mode, contents);
    if (result == 0) result = system_rename(temporary, path);
    if (result < 0) {
        file_remove(temporary);
        return fail(error, "cannot write %s: %s", path, uv_strerror(result));
    }
    /* The new name is durable once its folder is. Not every system can flush a folder. */
    Path folder = path_folder(path);
    write_and_sync(folder.text, UV_FS_O_RDONLY, 0, (Bytes){0});
    return true;
}

bool file_exists(const char *path) {
    uv_fs_t request;
    return done(&request, uv_fs_stat(NULL, &request, path, NULL)) == 0;
}

bool file_rename(const char *from, const char *to, Error *error) {
    int result = system_rename(from, to);
    return result == 0 || fail(error, "cannot rename %s to %s: %s", from, to, uv_strerror(result));
}

bool file_remove(const char *path) {
    uv_fs_t request;
    return done(&request, uv_fs_unlink(NULL, &request, path, NULL)) == 0;
}

/* From the deepest that is there, so that a drive or a share is never taken for a folder to make. */
static int make_with_parents(const char *path) {
    uv_fs_t request;
    Path part;
    TEXT_COPY(part.text, path);
    size_t length = strlen(part.text), end = length;
    while (end > 0 && !file_exists(part.text)) {
        do end--;
        while (end > 0 && !path_is_separator(path[end]));
        part.text[end] = '\0';
    }
    int result = length > 0 ? 0 : UV_ENOENT;
    while (end < length && (result == 0 || result == UV_EEXIST)) {
        part.text[end] = path[end];
        end += strlen(part.text + end);
        result = done(&request, uv_fs_mkdir(NULL, &request, part.text, 0755, NULL));
    }
    return result == UV_EEXIST ? 0 : result;
}

bool folder_make(const char *path, Error *error) {
    int result = make_with_parents(path);
    return result == 0 || fail(error, "cannot make the folder %s: %s", path, uv_strerror(result));
}

bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context,
                 Error *error) {
    uv_fs_t request;
    int result = uv_fs_scandir(NULL, &request, path, 0, NULL);
    for (uv_dirent_t entry; result >= 0 && uv_fs_scandir_next(&request, &entry) == 0;)
        visit(context, entry.name);
    return done(&request, result) >= 0 || fail(error, "%s: %s", path, uv_strerror(result));
}
