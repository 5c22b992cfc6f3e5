/* Whole files, read within the size limit and written so that a crash never leaves half of one.
 * These block, and are safe on any thread. */
#pragma once

#include "shared/base/buffer.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_join(const char *folder, const char *name);
/* The folder that holds `path`: "." if it names none. */
Path path_folder(const char *path);
bool path_is_separator(char c);
bool path_is_absolute(const char *path);
/* The last part of `path`. */
const char *path_name(const char *path);

/* Replaces the contents of `out`, which the caller frees either way. Refuses more than FILE_SIZE_MAX. */
bool file_read(const char *path, Buffer *out, Error *error);
/* The same for a path that another file names: refuses a pipe or a device, which could block for ever. */
bool file_read_regular(const char *path, Buffer *out, Error *error);
/* False for a pipe, a device or a folder. What is missing passes, and is left for its reader to report. */
bool file_check_regular(const char *path, Error *error);
/* Writes a temporary file, flushes it to the disk and renames it. `mode` is 0644, or 0600 for a secret. */
bool file_write(const char *path, Bytes contents, int mode, Error *error);
bool file_exists(const char *path);
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path);

/* Makes the folder and its parents; fine if it is there. */
bool folder_make(const char *path, Error *error);
/* Calls `visit` with the name of each entry, in order of name. */
bool folder_list(const char *path, void (*visit)(void *context, const char *name), void *context,
                 Error *error);
