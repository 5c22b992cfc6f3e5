#include <stdio.h>
#include <string.h>

#include "shared/os/file.h"

#ifdef _WIN32
static const bool IS_WINDOWS = true;
#else
static const bool IS_WINDOWS = false;
#endif

bool path_is_separator(char c) {
    return c == '/' || (IS_WINDOWS && c == '\\');
}

Path path_join(const char *folder, const char *name) {
    Path path;
    bool separated = !*folder || path_is_separator(folder[strlen(folder) - 1]);
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, separated ? "" : "/", name);
    return path;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1])) name--;
    return name;
}

bool path_is_absolute(const char *path) {
    bool has_drive = IS_WINDOWS && path[0] && path[1] == ':';
    return path_is_separator(path[has_drive ? 2 : 0]);
}

Path path_folder(const char *path) {
    Path folder = {"."};
    int length = (int)(path_name(path) - path);
    if (length > 0) snprintf(folder.text, sizeof folder.text, "%.*s", length > 1 ? length - 1 : 1, path);
    return folder;
}
