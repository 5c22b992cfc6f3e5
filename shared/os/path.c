#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/os/file.h"

Path path_join(const char *folder, const char *name) {
    Path path;
    bool separated = !*folder || text_ends_with(folder, "/");
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, separated ? "" : "/", name);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_absolute(const char *path) {
    return *path == '/';
}

Path path_folder(const char *path) {
    Path folder = {"."};
    int length = (int)(path_name(path) - path);
    if (length > 0) snprintf(folder.text, sizeof folder.text, "%.*s", length > 1 ? length - 1 : 1, path);
    return folder;
}
